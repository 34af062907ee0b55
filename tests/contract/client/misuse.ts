// Compiled, never run: tsc fails if the generated types let any of these through.
import { must, type Api } from "./api.js";

export async function misuse(api: Api) {
  const grid = [[1]];

  // @ts-expect-error There is no such problem.
  await api.POST("/v1/problems/sudoku/solve", { body: { grid } });
  // @ts-expect-error x is missing.
  await api.POST("/v1/problems/uni-value/solve", { body: { grid } });
  // @ts-expect-error Only 0/1 grids have rows as strings.
  await api.POST("/v1/problems/uni-value/solve", { body: { grid: ["11"], x: 1 } });
  // @ts-expect-error Only uni-value has moves.
  await api.POST("/v1/problems/adjacent-ones/solve", { body: { grid, include: ["moves"] } });
  // @ts-expect-error Flips are cells, not lines.
  await api.POST("/v1/problems/adjacent-ones/check", { body: { grid, cover: { rows: [0] } } });
  // @ts-expect-error A board is a number, not a cell.
  await api.POST("/v1/problems/line-cover/check", { body: { grid, cover: { rows: [[0, 0]] } } });
  // @ts-expect-error A list of holes needs both sides.
  await api.POST("/v1/problems/line-cover/hint", { body: { rows: 1, holes: [] } });
  // @ts-expect-error This mistake is another problem's.
  await api.POST("/v1/problems/line-cover/generate", { body: { defeats: "mean-target" } });
  await api.POST("/v1/batch", {
    // @ts-expect-error An item's body is that of its problem and operation.
    body: { requests: [{ problem: "uni-value", operation: "solve", body: { grid } }] },
  });

  const solved = await must(api.POST("/v1/problems/uni-value/solve", { body: { grid, x: 1 } }));
  solved.answer satisfies number;
  // @ts-expect-error The target may be null.
  solved.target satisfies number;
  // @ts-expect-error This problem has no cover.
  void solved.cover;

  const grade = await must(
    api.POST("/v1/problems/line-cover/check", { body: { grid, answer: 0 } }),
  );
  // @ts-expect-error There is no such verdict.
  return grade.verdict === "correct";
}
