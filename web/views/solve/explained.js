// Once a visitor has asked to have their grid explained, Explain follows the changes to it.

/**
 * @typedef {import("../../address.js").Address} Address
 * @typedef {import("../../api.js").Instance} Instance
 */

export class Explained {
  #app;
  #problem = "";
  /** @type {Address["own"]} */
  #own = {};
  #follows = false;

  /** @param {import("../../main.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Address} address The one that the view is shown for. */
  open({ problem, own }) {
    this.#problem = problem;
    this.#own = own;
    this.#follows = problem in own;
  }

  /** @param {Instance} [instance] Without one, Explain goes back to the exercise. */
  follow(instance) {
    const { [this.#problem]: old, ...others } = this.#own;
    if (!this.#follows || JSON.stringify(old) === JSON.stringify(instance)) return;
    this.#own = instance ? { ...others, [this.#problem]: instance } : others;
    this.#app.amend({ own: this.#own });
  }

  /** @param {Instance} [instance] */
  explain(instance) {
    // This view's own history entry has the grid too, so that it is still followed after Back.
    this.#follows = true;
    this.follow(instance);
    this.#app.go({ view: "explain" });
  }
}
