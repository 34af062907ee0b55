/** The class that a learner may write in place of a function. */
declare const Solution: (new () => Record<string, (...parameters: unknown[]) => unknown>) | undefined;
