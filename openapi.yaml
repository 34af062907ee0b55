openapi: 3.1.0
info:
  title: gridsolve
  version: 1.0.0
  summary: Solves, grades, hints at and generates three optimisation problems on grids.
  license: { name: MIT, identifier: MIT }
  description: |
    Every problem has the same six operations, and the server remembers nothing between calls.
    Within a release, the same request always gets the same reply, unless a seed has to be drawn.

    ## Requests

    - Rows and columns count from 0. No integer, sent or received, is beyond ±(2^53 − 1), and
      replies never use an exponent or a decimal point.
    - `Content-Type` does not choose the format. A body that begins with `{` is JSON. For `solve`,
      `check` and `hint` any other body is a grid as text, and the query has the remaining fields.
    - A field that is listed as a query parameter may come there instead of in the body, even if
      the body's schema requires it. Sending it twice is a 422, as is any name that the operation
      does not have. Only `include` may be repeated, within the query.
    - The schemas give the plain form of each value. A whole number may also be written `12.0` or
      `"12"`, a cell of a 0/1 grid `true` or `false`, and `include` `"cover,proof"`.
    - `Accept` chooses between JSON and `text/plain` for a solution, code or an error, so those
      replies have `Vary: Accept`. `application/problem+json` counts as asking for JSON.
    - A request may carry an `X-Request-Id` of its own, which comes back in the reply and the log.
    - HEAD works wherever GET does. OPTIONS gets a 204, with CORS headers for an origin in
      `--cors-origins`.

    ## Errors

    An error is an RFC 9457 document; branch on its `code`. If `Accept` prefers `text/plain`, it is
    the single line `CODE: DETAIL`. A wrong submission and a grid that cannot be made equal are
    results, so they get a 200. An oversized body gets a 413 on any path.

    Two failures may come without such a document:

    - Broken framing, and a URL or headers that are faulty or too long, on any path. They get
      either a 400 with `bad_framing` or the HTTP library's own refusal, which may be HTML. Its
      status depends on the library's version: 400, 413, 414, 431, 501 or 505. A garbled request
      line may get no reply.
    - A request that outlasts `--request-timeout-ms` is cut off.

    ## Between releases

    | Stays | May change |
    |---|---|
    | Paths, field names and their meaning | Replies gain fields: ignore those you do not know. |
    | Each `answer`, `cover`, `target` and `verdict` | Lists marked `x-extensible-enum` grow, such as error codes, mistake ids and step kinds. |
    | The instance generated from the same fields | Which matching a proof or the steps show, and which hint you get. |
    | | The tests of a suite, which a later release may make stronger. |
    | | The text of starters, drivers and solutions. |
    | | All wording, `detail` and pictures included. |

    In the examples, `…` stands for text left out.
servers:
  - url: /
    description: The server that sent this document.
security:
  - {}
  - key: []
tags:
  - name: adjacent-ones
    description: Turn as few 1s into 0s as possible, leaving no 1 directly beside or above another.
  - name: line-cover
    description: >-
      Lay as few boards as possible over all holes. A board is a whole row or column, and may cross
      other boards and intact cells. With a list of holes, this is minimum vertex cover and maximum
      matching for any bipartite graph.
  - name: uni-value
    description: Bring all cells to one value in as few steps as possible. A step changes one cell by ±x.
  - name: all problems
    description: The catalogue, and many calls in one.
  - name: service
    description: Probes, metrics and built-in files.

paths:
  /v1/problems/adjacent-ones/solve:
    post:
      operationId: solveAdjacentOnes
      tags: [adjacent-ones]
      summary: Find the fewest flips
      parameters:
        - $ref: "#/components/parameters/coverInclude"
        - $ref: "#/components/parameters/mark"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AdjacentOnesSolve" }
            examples:
              proof:
                value: { grid: [[1, 1, 0], [0, 1, 1], [1, 1, 1]], include: [cover, proof] }
              steps:
                value: { grid: ["11"], include: [choices, steps] }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
            examples:
              picture: { value: "110\n011\n111\n" }
      responses:
        "200":
          description: The answer, and whatever `include` names.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AdjacentOnesSolution" }
              examples:
                proof:
                  value:
                    problem: adjacent-ones
                    rows: 3
                    cols: 3
                    answer: 3
                    cover: [[0, 1], [1, 2], [2, 1]]
                    proof: { pairs: [[[0, 0], [0, 1]], [[1, 2], [2, 2]], [[2, 0], [2, 1]]] }
                steps:
                  value:
                    problem: adjacent-ones
                    rows: 1
                    cols: 2
                    answer: 1
                    choices: { always: [], sometimes: [[0, 0], [0, 1]] }
                    steps:
                      - { kind: graph, detail: Colour the grid…, left: [[0, 0]], right: [[0, 1]] }
                      - { kind: augment, detail: Pair…, path: [[0, 0], [0, 1]] }
                      - { kind: reach, detail: No more pairs…, unmatched: [], reached: [] }
                      - { kind: cover, detail: Take…, cover: [[0, 0]], matching: [[[0, 0], [0, 1]]] }
            text/plain:
              schema: { $ref: "#/components/schemas/Picture" }
              examples:
                picture: { value: "Answer: 3 flips…" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/adjacent-ones/check:
    post:
      operationId: checkAdjacentOnes
      tags: [adjacent-ones]
      summary: Grade a number or a set of flips
      parameters:
        - $ref: "#/components/parameters/answer"
        - $ref: "#/components/parameters/mark"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AdjacentOnesCheck" }
            examples:
              infeasible:
                value: { grid: ["110", "011", "111"], cover: [[0, 1], [2, 1]] }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
      responses:
        "200":
          description: The verdict.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Grade" }
              examples:
                infeasible:
                  value:
                    problem: adjacent-ones
                    correct: false
                    verdict: infeasible
                    detail: The 1s in cell [1, 1] and cell [1, 2] still share a side. Flip one of them.
                    witness: [[1, 1], [1, 2]]
                    mistakes: []
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/adjacent-ones/hint:
    post:
      operationId: hintAdjacentOnes
      tags: [adjacent-ones]
      summary: Suggest a cell to flip or restore
      parameters:
        - $ref: "#/components/parameters/mark"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AdjacentOnesAttempt" }
            examples:
              add:
                value: { grid: ["110", "011", "111"], cover: [[0, 1], [2, 1]] }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
      responses:
        "200":
          description: The next move.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AdjacentOnesHint" }
              examples:
                add:
                  value: { problem: adjacent-ones, action: add, done: false, detail: Flip…, move: [[1, 2]] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/adjacent-ones/generate:
    post:
      operationId: generateAdjacentOnes
      tags: [adjacent-ones]
      summary: Make an instance
      parameters:
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/difficulty"
        - $ref: "#/components/parameters/rows"
        - $ref: "#/components/parameters/cols"
        - $ref: "#/components/parameters/generator"
        - $ref: "#/components/parameters/density"
        - { name: family, in: query, schema: { $ref: "#/components/schemas/AdjacentOnesFamily" } }
        - { name: defeats, in: query, schema: { $ref: "#/components/schemas/AdjacentOnesMistake" } }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AdjacentOnesGenerate" }
            examples:
              seeded:
                value: { seed: ada, rows: 2, cols: 4 }
      responses:
        "200":
          description: The instance, without its answer.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AdjacentOnesGenerated" }
              examples:
                seeded:
                  value:
                    problem: adjacent-ones
                    seed: ada
                    generator: 1
                    instance: { grid: [[1, 0, 0, 1], [1, 1, 0, 1]] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/adjacent-ones/tests:
    post:
      operationId: makeTestsAdjacentOnes
      tags: [adjacent-ones]
      summary: Make a test suite for judging programs
      parameters:
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/count"
        - $ref: "#/components/parameters/level"
        - $ref: "#/components/parameters/maxRows"
        - $ref: "#/components/parameters/maxCols"
        - $ref: "#/components/parameters/maxCells"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BitSuiteOptions" }
            examples:
              seeded:
                value: { seed: week-3, count: 1, max_rows: 50, max_cols: 50 }
      responses:
        "200":
          description: The tests, each with its verified output.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Suite" }
              examples:
                seeded:
                  value:
                    problem: adjacent-ones
                    seed: week-3
                    level: contest
                    limits: { max_rows: 50, max_cols: 50, max_cells: 2500 }
                    tests:
                      - name: 01-sample
                        sample: true
                        level: correct
                        purpose: A first example.
                        input: "3 3\n1 1 0\n0 1 1\n1 1 1\n"
                        output: "3\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/adjacent-ones/code:
    post:
      operationId: getCodeAdjacentOnes
      tags: [adjacent-ones]
      summary: Get a starter, and a driver that judges it
      parameters:
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/codeInclude"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CodeOptions" }
            examples:
              solutions:
                value: { language: python, include: [solutions] }
      responses:
        "200":
          description: The starter, the driver and the language's limits.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Code" }
              examples:
                solutions:
                  value:
                    problem: adjacent-ones
                    language: python
                    function_name: minimumOperations
                    file_name: main.py
                    time_limit_ms: 10000
                    memory_limit_mib: 512
                    starter: "class Solution:\n    def minimumOperations(self, grid: List[List[int]]) -> int:…"
                    prefix: "…"
                    suffix: "…"
                    solutions:
                      - { level: textbook, method: Kuhn's method, cost: "O(n²) for n cells", code: "…" }
                      - { level: contest, method: Hopcroft-Karp, cost: "O(n √n) for n cells", code: "…" }
            text/plain:
              schema: { $ref: "#/components/schemas/CodeFile" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/line-cover/solve:
    post:
      operationId: solveLineCover
      tags: [line-cover]
      summary: Find the fewest boards
      parameters:
        - $ref: "#/components/parameters/coverInclude"
        - $ref: "#/components/parameters/hole"
        - $ref: "#/components/parameters/rows"
        - $ref: "#/components/parameters/cols"
        - $ref: "#/components/parameters/mark"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LineCoverSolve" }
            examples:
              proof:
                value: { grid: [[0, 1, 0], [1, 0, 1], [1, 0, 1]], include: [cover, proof] }
              sparse:
                value: { rows: 1000000, cols: 1000000, holes: [[5, 7], [900000, 7]], include: [cover] }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
            examples:
              picture: { value: "0,1,0\n1,0,1\n1,0,1\n" }
      responses:
        "200":
          description: The answer, and whatever `include` names.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LineCoverSolution" }
              examples:
                proof:
                  value:
                    problem: line-cover
                    rows: 3
                    cols: 3
                    answer: 2
                    cover: { rows: [0], cols: [1] }
                    proof: { holes: [[0, 0], [1, 1]] }
                sparse:
                  value:
                    problem: line-cover
                    rows: 1000000
                    cols: 1000000
                    answer: 1
                    cover: { rows: [], cols: [7] }
            text/plain:
              schema: { $ref: "#/components/schemas/Picture" }
              examples:
                picture: { value: "Answer: 2 boards…" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/line-cover/check:
    post:
      operationId: checkLineCover
      tags: [line-cover]
      summary: Grade a number or a set of boards
      parameters:
        - $ref: "#/components/parameters/answer"
        - $ref: "#/components/parameters/hole"
        - $ref: "#/components/parameters/rows"
        - $ref: "#/components/parameters/cols"
        - $ref: "#/components/parameters/mark"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LineCoverCheck" }
            examples:
              optimal:
                value: { grid: ["01", "10"], cover: { cols: [0, 1] }, answer: 2 }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
      responses:
        "200":
          description: The verdict.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Grade" }
              examples:
                optimal:
                  value: { problem: line-cover, correct: true, verdict: optimal, detail: Correct…, mistakes: [] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/line-cover/hint:
    post:
      operationId: hintLineCover
      tags: [line-cover]
      summary: Suggest a board to lay or lift
      parameters:
        - $ref: "#/components/parameters/hole"
        - $ref: "#/components/parameters/rows"
        - $ref: "#/components/parameters/cols"
        - $ref: "#/components/parameters/mark"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LineCoverAttempt" }
            examples:
              remove:
                value: { grid: ["010", "101", "101"], cover: { rows: [1] } }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
      responses:
        "200":
          description: The next move.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LineCoverHint" }
              examples:
                remove:
                  value:
                    problem: line-cover
                    action: remove
                    done: false
                    detail: "Lift the board from row 1: no smallest set of boards has it."
                    move: { rows: [1], cols: [] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/line-cover/generate:
    post:
      operationId: generateLineCover
      tags: [line-cover]
      summary: Make an instance
      parameters:
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/difficulty"
        - $ref: "#/components/parameters/rows"
        - $ref: "#/components/parameters/cols"
        - $ref: "#/components/parameters/generator"
        - $ref: "#/components/parameters/density"
        - { name: family, in: query, schema: { $ref: "#/components/schemas/LineCoverFamily" } }
        - { name: defeats, in: query, schema: { $ref: "#/components/schemas/LineCoverMistake" } }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LineCoverGenerate" }
            examples:
              seeded:
                value: { seed: 7, family: triangle, rows: 3, cols: 3 }
      responses:
        "200":
          description: The instance, without its answer.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LineCoverGenerated" }
              examples:
                seeded:
                  value:
                    problem: line-cover
                    seed: "7"
                    generator: 1
                    instance: { grid: [[0, 0, 0], [0, 0, 1], [0, 1, 1]] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/line-cover/tests:
    post:
      operationId: makeTestsLineCover
      tags: [line-cover]
      summary: Make a test suite for judging programs
      parameters:
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/count"
        - $ref: "#/components/parameters/level"
        - $ref: "#/components/parameters/maxRows"
        - $ref: "#/components/parameters/maxCols"
        - $ref: "#/components/parameters/maxCells"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BitSuiteOptions" }
            examples:
              seeded:
                value: { seed: week-3, count: 1, max_rows: 50, max_cols: 50 }
      responses:
        "200":
          description: The tests, each with its verified output.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Suite" }
              examples:
                seeded:
                  value:
                    problem: line-cover
                    seed: week-3
                    level: contest
                    limits: { max_rows: 50, max_cols: 50, max_cells: 2500 }
                    tests:
                      - name: 01-sample
                        sample: true
                        level: correct
                        purpose: A first example.
                        input: "3 3\n0 1 0\n1 0 1\n1 0 1\n"
                        output: "2\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/line-cover/code:
    post:
      operationId: getCodeLineCover
      tags: [line-cover]
      summary: Get a starter, and a driver that judges it
      parameters:
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/codeInclude"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CodeOptions" }
            examples:
              solutions:
                value: { language: java, include: [solutions] }
      responses:
        "200":
          description: The starter, the driver and the language's limits.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Code" }
              examples:
                solutions:
                  value:
                    problem: line-cover
                    language: java
                    function_name: minimumBoards
                    file_name: Main.java
                    time_limit_ms: 4000
                    memory_limit_mib: 512
                    starter: "class Solution {\n    public int minimumBoards(int[][] grid) {…"
                    prefix: "…"
                    suffix: "…"
                    solutions:
                      - { level: textbook, method: Kuhn's method, cost: "O(R · n) for R rows and n cells", code: "…" }
                      - { level: contest, method: Hopcroft-Karp, cost: "O(n √V) for V lines and n cells", code: "…" }
            text/plain:
              schema: { $ref: "#/components/schemas/CodeFile" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/uni-value/solve:
    post:
      operationId: solveUniValue
      tags: [uni-value]
      summary: Find the fewest steps
      parameters:
        - $ref: "#/components/parameters/uniValueInclude"
        - $ref: "#/components/parameters/x"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UniValueSolve" }
            examples:
              possible:
                value: { grid: [[2, 4], [6, 8]], x: 2, include: [moves, proof, choices] }
              impossible:
                value: { grid: [[1, 2], [3, 4]], x: 2, include: [moves, proof, choices] }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
            examples:
              picture: { value: "Input: grid = [[2,4],[6,8]], x = 2" }
      responses:
        "200":
          description: The answer and the target, and whatever `include` names.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UniValueSolution" }
              examples:
                possible:
                  value:
                    problem: uni-value
                    rows: 2
                    cols: 2
                    answer: 4
                    target: 4
                    moves: [[1, 0], [-1, -2]]
                    proof: { below: 1, equal: 1, above: 2 }
                    choices: { min_target: 4, max_target: 6 }
                impossible:
                  value:
                    problem: uni-value
                    rows: 2
                    cols: 2
                    answer: -1
                    target: null
                    moves: null
                    proof: { cells: [[0, 0], [0, 1]] }
                    choices: null
            text/plain:
              schema: { $ref: "#/components/schemas/Picture" }
              examples:
                picture: { value: "Answer: 4 steps…" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/uni-value/check:
    post:
      operationId: checkUniValue
      tags: [uni-value]
      summary: Grade a number or a target
      parameters:
        - $ref: "#/components/parameters/answer"
        - $ref: "#/components/parameters/target"
        - $ref: "#/components/parameters/x"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UniValueCheck" }
            examples:
              mistake:
                value: { grid: [[2, 4], [6, 8]], x: 2, answer: 8 }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
      responses:
        "200":
          description: The verdict.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Grade" }
              examples:
                mistake:
                  value:
                    problem: uni-value
                    correct: false
                    verdict: wrong_answer
                    detail: 8 is not the answer.…
                    mistakes: [{ id: no-division, detail: … }]
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/uni-value/hint:
    post:
      operationId: hintUniValue
      tags: [uni-value]
      summary: Say which way the target should move
      parameters:
        - $ref: "#/components/parameters/target"
        - $ref: "#/components/parameters/x"
        - $ref: "#/components/parameters/header"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UniValueAttempt" }
            examples:
              lower:
                value: { grid: [[2, 4], [6, 8]], x: 2, target: 8 }
          application/octet-stream:
            schema: { $ref: "#/components/schemas/TextFile" }
      responses:
        "200":
          description: The next move.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UniValueHint" }
              examples:
                lower:
                  value: { problem: uni-value, action: lower, done: false, detail: Lower your target.… }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/uni-value/generate:
    post:
      operationId: generateUniValue
      tags: [uni-value]
      summary: Make an instance
      parameters:
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/difficulty"
        - $ref: "#/components/parameters/rows"
        - $ref: "#/components/parameters/cols"
        - $ref: "#/components/parameters/generator"
        - $ref: "#/components/parameters/x"
        - $ref: "#/components/parameters/minValue"
        - $ref: "#/components/parameters/maxValue"
        - { name: family, in: query, schema: { $ref: "#/components/schemas/UniValueFamily" } }
        - { name: defeats, in: query, schema: { $ref: "#/components/schemas/UniValueMistake" } }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UniValueGenerate" }
            examples:
              seeded:
                value: { seed: ada, difficulty: easy, defeats: mean-target }
      responses:
        "200":
          description: The instance, without its answer.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UniValueGenerated" }
              examples:
                seeded:
                  value:
                    problem: uni-value
                    seed: ada
                    generator: 1
                    instance: { grid: [[4, 1], [31, 1]], x: 3 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/uni-value/tests:
    post:
      operationId: makeTestsUniValue
      tags: [uni-value]
      summary: Make a test suite for judging programs
      parameters:
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/count"
        - $ref: "#/components/parameters/level"
        - $ref: "#/components/parameters/maxRows"
        - $ref: "#/components/parameters/maxCols"
        - $ref: "#/components/parameters/maxCells"
        - $ref: "#/components/parameters/minValue"
        - $ref: "#/components/parameters/maxValue"
        - $ref: "#/components/parameters/maxX"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UniValueSuiteOptions" }
            examples:
              seeded:
                value: { seed: week-3, count: 1, min_value: -100 }
      responses:
        "200":
          description: The tests, each with its verified output.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Suite" }
              examples:
                seeded:
                  value:
                    problem: uni-value
                    seed: week-3
                    level: contest
                    limits: { max_rows: 100000, max_cols: 100000, max_cells: 100000, min_value: -100, max_value: 10000, max_x: 10000 }
                    tests:
                      - name: 01-sample
                        sample: true
                        level: correct
                        purpose: A first example.
                        input: "2 2 2\n2 4\n6 8\n"
                        output: "4\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems/uni-value/code:
    post:
      operationId: getCodeUniValue
      tags: [uni-value]
      summary: Get a starter, and a driver that judges it
      parameters:
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/codeInclude"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CodeOptions" }
            examples:
              solutions:
                value: { language: javascript, include: [solutions] }
      responses:
        "200":
          description: The starter, the driver and the language's limits.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
            Vary: { $ref: "#/components/headers/Vary" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Code" }
              examples:
                solutions:
                  value:
                    problem: uni-value
                    language: javascript
                    function_name: minOperations
                    file_name: main.js
                    time_limit_ms: 4000
                    memory_limit_mib: 512
                    starter: "…var minOperations = function (grid, x) {…"
                    prefix: "…"
                    suffix: "…"
                    solutions:
                      - { level: contest, method: Sort, cost: O(n log n) for n cells, code: "…" }
            text/plain:
              schema: { $ref: "#/components/schemas/CodeFile" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/batch:
    post:
      operationId: batch
      tags: [all problems]
      summary: Run many operations in one call
      description: >-
        Items run in order, and one that fails does not stop the others. An item needs a key if its
        operation does. All share the deadline and the memory of a single request. Each item uses up
        one request of the rate limit; a batch may take more than is left, and later calls are then refused until the debt is paid off.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Batch" }
            examples:
              mixed:
                value:
                  requests:
                    - { problem: adjacent-ones, operation: solve, body: { grid: ["111"] } }
                    - { problem: line-cover, operation: solve, body: { grid: ["01", "0"] } }
      responses:
        "200":
          description: One result for each request, in the same order.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            Server-Timing: { $ref: "#/components/headers/ServerTiming" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BatchResults" }
              examples:
                mixed:
                  value:
                    results:
                      - status: 200
                        body: { problem: adjacent-ones, rows: 1, cols: 3, answer: 1 }
                      - status: 422
                        body:
                          type: about:blank
                          title: Unprocessable Content
                          status: 422
                          code: ragged_grid
                          detail: grid[1] has 1 cell, but the first row has 2…
                          pointer: /grid/1
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "504": { $ref: "#/components/responses/Deadline" }

  /v1/problems:
    get:
      operationId: listProblems
      tags: [all problems]
      summary: List the problems
      security: []
      responses:
        "200":
          description: Their ids and titles, and which operations need a key.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Catalogue" }
              examples:
                all:
                  value:
                    problems:
                      - { id: adjacent-ones, title: Remove adjacent ones, summary: Flip… }
                      - { id: line-cover, title: Cover the holes, summary: Cover… }
                      - { id: uni-value, title: Make a grid uni-value, summary: Make… }
                    needs_key: []
        "405": { $ref: "#/components/responses/WrongMethod" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/problems/{id}:
    get:
      operationId: getProblem
      tags: [all problems]
      summary: Describe a problem
      security: []
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ProblemId" } }
      responses:
        "200":
          description: All the text that a lesson on it needs.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Entry" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Liveness
      security: []
      responses:
        "200":
          description: The process is answering, however busy its solvers are.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
        "405": { $ref: "#/components/responses/WrongMethod" }

  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Readiness, which ends at SIGTERM
      security: []
      responses:
        "200":
          description: The server wants requests.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Metrics
      responses:
        "200":
          description: Prometheus text, version 0.0.4.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            text/plain: { schema: { type: string } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /openapi.yaml:
    get:
      operationId: getContract
      tags: [service]
      summary: This document
      security: []
      responses:
        "200":
          description: The contract of the running release.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/yaml: { schema: { type: string } }
            # The older name is never sent. It tells generators that know no YAML to return text.
            text/yaml: { schema: { type: string } }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /openapi.json:
    get:
      operationId: getContractJson
      tags: [service]
      summary: This document as JSON
      security: []
      responses:
        "200":
          description: The same as `/openapi.yaml`, for tools that read no YAML.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json: { schema: { type: object, additionalProperties: true } }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /:
    get:
      operationId: getPage
      tags: [service]
      summary: The practice page
      security: []
      responses:
        "200":
          description: A page for a browser, built on this API.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            text/html: { schema: { type: string } }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /docs:
    get:
      operationId: getDocs
      tags: [service]
      summary: The API reference
      description: "`/docs/` redirects here, with a 308."
      security: []
      responses:
        "200":
          description: A page for a browser, drawn from `/openapi.json`.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            text/html: { schema: { type: string } }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }

components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: >-
        Needed only if the server was given keys, and then for `solve`, `check`, `hint`, `generate`,
        `tests`, `code` and `metrics`, except those named in `--public`. `/v1/problems` lists the
        operations that need one.

  parameters:
    x: { name: x, in: query, schema: { $ref: "#/components/schemas/StepSize" } }
    hole: { name: hole, in: query, schema: { $ref: "#/components/schemas/Hole" } }
    rows: { name: rows, in: query, schema: { $ref: "#/components/schemas/Side" } }
    cols: { name: cols, in: query, schema: { $ref: "#/components/schemas/Side" } }
    mark: { name: mark, in: query, schema: { $ref: "#/components/schemas/Mark" } }
    format: { name: format, in: query, schema: { $ref: "#/components/schemas/Format" } }
    header: { name: header, in: query, schema: { $ref: "#/components/schemas/Header" } }
    answer: { name: answer, in: query, schema: { $ref: "#/components/schemas/Integer" } }
    target: { name: target, in: query, schema: { $ref: "#/components/schemas/Target" } }
    seed: { name: seed, in: query, schema: { $ref: "#/components/schemas/Seed" } }
    difficulty: { name: difficulty, in: query, schema: { $ref: "#/components/schemas/Difficulty" } }
    generator: { name: generator, in: query, schema: { $ref: "#/components/schemas/Generator" } }
    density: { name: density, in: query, schema: { $ref: "#/components/schemas/Density" } }
    count: { name: count, in: query, schema: { $ref: "#/components/schemas/TestCount" } }
    level: { name: level, in: query, description: The highest level of test wanted. The default is `contest`., schema: { $ref: "#/components/schemas/Level" } }
    maxRows: { name: max_rows, in: query, description: The most rows that a test may have., schema: { $ref: "#/components/schemas/SizeLimit" } }
    maxCols: { name: max_cols, in: query, description: The most columns that a test may have., schema: { $ref: "#/components/schemas/SizeLimit" } }
    maxCells: { name: max_cells, in: query, description: The most cells that a test may have., schema: { $ref: "#/components/schemas/SizeLimit" } }
    minValue: { name: min_value, in: query, schema: { $ref: "#/components/schemas/MinValue" } }
    maxValue: { name: max_value, in: query, schema: { $ref: "#/components/schemas/MaxValue" } }
    maxX: { name: max_x, in: query, description: The largest `x` that a test may have., schema: { $ref: "#/components/schemas/StepSize" } }
    language: { name: language, in: query, schema: { $ref: "#/components/schemas/Language" } }
    codeInclude: { name: include, in: query, explode: false, schema: { $ref: "#/components/schemas/CodeInclude" } }
    coverInclude:
      name: include
      in: query
      description: Either `include=cover,proof` or `include=cover&include=proof`.
      explode: false
      schema: { $ref: "#/components/schemas/CoverInclude" }
    uniValueInclude:
      name: include
      in: query
      description: Either `include=moves,proof` or `include=moves&include=proof`.
      explode: false
      schema: { $ref: "#/components/schemas/UniValueInclude" }

  headers:
    RequestId:
      description: >-
        Names the request in the log. It is the request's own `X-Request-Id` if that fits this
        pattern, and else a new one.
      required: true
      schema: { type: string, pattern: "^[A-Za-z0-9_.:=+/@-]{1,64}$" }
    ServerTiming:
      description: Milliseconds spent waiting, decoding and solving. Only a request that was queued has it.
      schema: { type: string, pattern: "^queue;dur=[0-9.]+, decode;dur=[0-9.]+, solve;dur=[0-9.]+" }
    Vary:
      description: Names `Accept`, and also `Origin` if `--cors-origins` is a list.
      required: true
      schema: { type: string, pattern: '\bAccept\b' }
    RetryAfter:
      description: Seconds to wait.
      required: true
      schema: { type: integer, minimum: 1 }

  responses:
    BadRequest:
      description: |
        - `empty_body`: there is nothing to read.
        - `malformed_body`: the JSON or text is broken at `line` and `column`.
        - `bad_framing`: the HTTP headers are invalid or contradict each other, or they or the URL are too long.
          The HTTP library may refuse such a request first, in HTML and with another status.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          examples:
            malformed_body:
              summary: 'The body {"grid":[[1,]]}'
              value:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_body
                detail: …
                line: 1
                column: 13
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    Unauthorized:
      description: "`unauthorized`: the key is missing or wrong."
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        WWW-Authenticate: { required: true, schema: { const: Bearer } }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    NotFound:
      description: |
        - `unknown_problem`: no problem has this id, on this or any other path. `detail` lists them.
        - `not_found`: the path is none of those in this document.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    WrongMethod:
      description: "`method_not_allowed`: the path was called with a method that is not in `Allow`."
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Allow: { required: true, schema: { type: string } }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    TooLarge:
      description: |
        - `body_too_large`: above `--max-body`, by default 128 MiB.
        - `too_many_cells`: more cells or holes than `--max-cells`, by default 16,777,216.
        - `too_many_items`: a batch of more than 1,000.
        - `exceeds_memory`: it would not fit in `--max-memory` even if it ran alone.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    Unsupported:
      description: "`unsupported_format`: the body is a spreadsheet file, a sparse format such as Matrix Market, a form, or compressed."
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    Unprocessable:
      description: |
        - `missing_field`: a required field is absent.
        - `unknown_field`: `detail` suggests the closest name.
        - `duplicate_field`: twice in the body or the query, or once in each.
        - `invalid_value`: the wrong type, or out of range.
        - `ragged_grid`: the row at `pointer` or `line` differs in length from the first.
        - `ambiguous_input`: the text has two readings. `detail` says how to choose.
        - `answer_out_of_range`: the answer would pass 2^53 − 1.
        - `too_large_for_steps`: leave `steps` out of `include`.
        - `cannot_generate`: no instance was found that fits all the fields.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          examples:
            invalid_value:
              summary: 'The body {"grid":[[1,7]]}'
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                code: invalid_value
                detail: grid[0][1] is 7, but cells must be 0 or 1
                pointer: /grid/0/1
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    RateLimited:
      description: "`rate_limited`: this key, or else this address, is past `--rate-limit`, or has sent too many wrong keys."
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    Internal:
      description: "`internal_error`: a result failed the server's own verification, and was withheld."
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    Unavailable:
      description: |
        - `overloaded`: the queue, the memory or the connections are used up for the moment, or the
          request would not be done within `--solve-timeout-ms`.
        - `stopping`: the server is shutting down.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }
    Deadline:
      description: "`deadline_exceeded`: waiting and solving took longer than `--solve-timeout-ms`."
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Server-Timing: { $ref: "#/components/headers/ServerTiming" }
        Vary: { $ref: "#/components/headers/Vary" }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Error" } }
        text/plain: { schema: { $ref: "#/components/schemas/ErrorLine" } }

  schemas:
    # Values

    Integer: { type: integer, format: int64, minimum: -9007199254740991, maximum: 9007199254740991 }
    Count: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
    Index: { type: integer, minimum: 0, maximum: 2147483646 }
    Side: { type: integer, minimum: 1, maximum: 2147483647 }
    Detail: { description: English for a person to read. Do not parse it., type: string }
    Cell:
      description: "`[row, col]`"
      type: array
      items: { $ref: "#/components/schemas/Index" }
      minItems: 2
      maxItems: 2
    Cells: { type: array, items: { $ref: "#/components/schemas/Cell" } }
    CellPair: { type: array, items: { $ref: "#/components/schemas/Cell" }, minItems: 2, maxItems: 2 }
    Lines:
      description: Rows and columns by number, each list ascending.
      type: object
      required: [rows, cols]
      properties:
        rows: { type: array, items: { $ref: "#/components/schemas/Index" } }
        cols: { type: array, items: { $ref: "#/components/schemas/Index" } }
    IntegerRows:
      description: Rows of one length.
      type: array
      minItems: 1
      items: { $ref: "#/components/schemas/IntegerRow" }
    IntegerRow: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Integer" } }
    BitRow: { type: array, minItems: 1, items: { type: integer, minimum: 0, maximum: 1 } }
    BitGrid:
      description: >-
        Rows of one length, or text. Rows such as `"0110"` are the shortest and fastest. Characters
        other than 0 and 1 need `mark`.
      oneOf:
        - type: array
          minItems: 1
          items:
            oneOf:
              - $ref: "#/components/schemas/BitRow"
              - { type: string, minLength: 1 }
        - $ref: "#/components/schemas/TextGrid"
    TextGrid:
      description: >-
        A grid from a file or the clipboard: one row to a line, with commas, semicolons, tabs,
        spaces or `|` between cells, or 0/1 digits run together; or a literal in any brackets, such
        as `[[1,1],[0,1]]` or `[1 1; 0 1]`. Titles, `#` comments and a contest's first line are
        recognised: `N`, `ROWS COLS`, `ROWS COLS X` for `uni-value`, and for `line-cover`
        `ROWS COLS COUNT` or `N COUNT` above a list of holes, whose numbers the reply keeps. A count
        of test cases may come first, if it is 1. A text that could as well mean another grid is refused.
      type: string
    TextFile:
      description: >-
        A `TextGrid` as the whole body, with the other fields in the query. It may just as well be
        sent as `text/plain` or `text/csv`.
      type: string
      format: binary
    Mark:
      description: >-
        For a grid of two characters, such as `.#`: the one that is a 1 in `adjacent-ones`, or a hole
        in `line-cover`, where `hole` cannot come with it. It cannot be a space, comma, semicolon, `|` or `"`.
      type: string
      minLength: 1
      maxLength: 1
    Header:
      description: For a grid as text. With `true` its first line is skipped, and with `false` it is a row.
      type: boolean
    Picture:
      description: >-
        Sent if `Accept` prefers `text/plain`: the answer and, up to 200 rows and 80 columns, the
        grid with the solution drawn in.
      type: string

    # What the problems share

    ProblemId: { type: string, x-extensible-enum: [adjacent-ones, line-cover, uni-value] }
    CoverInclude:
      description: >-
        The optional parts of the reply. `steps` is refused for more than 2,500 cells, or listed
        holes.
      type: array
      items: { type: string, enum: [cover, proof, choices, steps, grid] }
    Solution:
      type: object
      required: [rows, cols]
      properties:
        rows: { $ref: "#/components/schemas/Side" }
        cols: { $ref: "#/components/schemas/Side" }
        grid:
          description: The cells as they were read, whatever form they came in. Null for a list of holes.
          oneOf: [{ $ref: "#/components/schemas/IntegerRows" }, { type: "null" }]
    Submission:
      description: >-
        A check needs `answer`, a solution (`cover` or `target`), or both. A fault in the solution
        is reported before one in the number.
      type: object
      properties:
        answer:
          description: A number, or a string of one as a program printed it, such as `"3\n"`.
          oneOf: [{ $ref: "#/components/schemas/Integer" }, { type: string }]
    Grade:
      description: >-
        Any optimal solution passes. The right answer is never stated, but repeated checks give it
        away: keep `check` behind your own backend if the work is graded.
      type: object
      required: [problem, correct, verdict, detail, mistakes]
      properties:
        problem: { $ref: "#/components/schemas/ProblemId" }
        correct: { description: Whether the verdict is `optimal`., type: boolean }
        verdict:
          description: |
            - `optimal`: nothing submitted is wrong.
            - `infeasible`: the solution breaks a rule of the problem.
            - `suboptimal`: the solution is valid, but a cheaper one exists.
            - `wrong_answer`: `answer` is wrong, or `target` is null for a grid that has one.
          type: string
          enum: [optimal, infeasible, suboptimal, wrong_answer]
        detail: { $ref: "#/components/schemas/Detail" }
        witness:
          description: >-
            With `infeasible`, where it fails: two 1s that still touch, a flipped 0, an uncovered
            hole, or a cell that no number of steps brings to the target.
          $ref: "#/components/schemas/Cells"
        spare:
          description: >-
            With a `suboptimal` cover, one of its cells or lines that it can do without, in the form
            of a cover. It is absent if each is needed.
          oneOf: [{ $ref: "#/components/schemas/Cells" }, { $ref: "#/components/schemas/Lines" }]
        mistakes:
          description: >-
            If `answer` is wrong, every known faulty method that yields that very number here. The
            catalogue defines them.
          type: array
          items:
            type: object
            required: [id, detail]
            properties:
              id:
                type: string
                x-extensible-enum:
                  [smaller-colour, greedy-degree, no-augmenting, double-counted, one-direction,
                  greedy-line, wrong-polarity, no-remainder-check, mean-target, unsorted-median,
                  no-division, overflow-32, signed-remainder]
              detail: { $ref: "#/components/schemas/Detail" }
    HintDone:
      description: Whether the attempt is right as it stands, so that `check` would accept it.
      type: boolean
    CoverHint:
      description: >-
        Applying each `move` in turn leads to `done` in no more moves than the first attempt's size
        plus the answer.
      type: object
      required: [action, done, detail]
      properties:
        action:
          description: |
            - `done`: the attempt is a least cover. There is no `move`.
            - `add`: the attempt can be completed to some least cover.
            - `remove`: it cannot. Cells or lines that are in no least cover go first. After them, each `move`
              has a `rival`: another part of the attempt, with which it shares no least cover.
          type: string
          enum: [add, remove, done]
        done: { $ref: "#/components/schemas/HintDone" }
        detail: { $ref: "#/components/schemas/Detail" }
    CoverStep:
      description: >-
        A stage of the textbook method. The order is `graph`, an `augment` for each edge of the
        matching, `reach`, `cover`. Show the `detail` of a kind that you do not know.
      type: object
      required: [kind, detail]
      properties:
        kind: { type: string, x-extensible-enum: [graph, augment, reach, cover] }
        detail: { $ref: "#/components/schemas/Detail" }
    Seed:
      description: >-
        Up to 256 bytes of printable text, or an integer, which counts as its digits. Without one
        the server draws one.
      oneOf: [{ type: string, maxLength: 256 }, { $ref: "#/components/schemas/Integer" }]
    Difficulty:
      description: The default is `medium`. The catalogue says what each means for a problem.
      type: string
      enum: [easy, medium, hard]
    Generator:
      description: The generator's version. Leaving it out will always mean 1.
      type: integer
      enum: [1]
    GenerateOptions:
      description: >-
        These fields alone decide the instance, on any machine and in any release. `rows` × `cols`
        is at most 1,000,000. `family` is a shape, `random` by default, and `defeats` a faulty method
        that must get the instance wrong; the catalogue defines both. If no instance fits the fields, the reply is `cannot_generate`.
      type: object
      properties:
        seed: { $ref: "#/components/schemas/Seed" }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        rows: { type: integer, minimum: 1, maximum: 1000000 }
        cols: { type: integer, minimum: 1, maximum: 1000000 }
        generator: { $ref: "#/components/schemas/Generator" }
    Generated:
      description: Post `instance` unchanged to `solve`, or with a learner's work to `check` or `hint`.
      type: object
      required: [seed, generator]
      properties:
        seed: { description: "The one given, or the one drawn.", type: string }
        generator: { type: integer, minimum: 1 }
    GeneratedBits:
      type: object
      required: [grid]
      properties:
        grid: { type: array, minItems: 1, items: { $ref: "#/components/schemas/BitRow" } }
    Density:
      description: The percentage of cells that are 1s, or holes. Only some families take it.
      type: integer
      minimum: 0
      maximum: 100
    MinValue:
      description: No cell is below it.
      type: integer
      format: int64
      minimum: -9007199254740991
      maximum: 9007199254740991
    MaxValue:
      description: No cell is above it.
      type: integer
      format: int64
      minimum: -9007199254740991
      maximum: 9007199254740991

    # Test suites

    TestCount:
      description: The most tests wanted. A suite has up to 50, and a smaller count keeps the strongest.
      type: integer
      minimum: 1
    SizeLimit: { type: integer, minimum: 1, maximum: 16777216 }
    Level:
      description: >-
        How much is asked of a program. Each level includes the tests of those before it. `correct`
        passes any right method that is polynomial, and each of its tests is under 100 kB.
        `textbook` passes the usual method, which is Kuhn's or a sort. `contest` passes only fast
        methods, such as Hopcroft-Karp.
      type: string
      enum: [correct, textbook, contest]
    SuiteOptions:
      description: >-
        Every test stays within the limits, and a whole `contest` suite reaches each limit that it
        can. The catalogue has their defaults. The same fields give the same suite within a release.
      type: object
      properties:
        seed: { $ref: "#/components/schemas/Seed" }
        count: { $ref: "#/components/schemas/TestCount" }
        level: { $ref: "#/components/schemas/Level", description: The highest level of test wanted. The default is `contest`. }
        max_rows: { $ref: "#/components/schemas/SizeLimit", description: The most rows that a test may have. }
        max_cols: { $ref: "#/components/schemas/SizeLimit", description: The most columns that a test may have. }
        max_cells: { $ref: "#/components/schemas/SizeLimit", description: The most cells that a test may have. }
    BitSuiteOptions:
      allOf:
        - $ref: "#/components/schemas/SuiteOptions"
      unevaluatedProperties: false
    UniValueSuiteOptions:
      allOf:
        - $ref: "#/components/schemas/SuiteOptions"
        - properties:
            min_value: { $ref: "#/components/schemas/MinValue" }
            max_value: { $ref: "#/components/schemas/MaxValue" }
            max_x: { $ref: "#/components/schemas/StepSize", description: The largest `x` that a test may have. }
      unevaluatedProperties: false
    SuiteLimits:
      description: The last three are for `uni-value` only.
      type: object
      required: [max_rows, max_cols, max_cells]
      properties:
        max_rows: { $ref: "#/components/schemas/SizeLimit", description: The most rows that a test may have. }
        max_cols: { $ref: "#/components/schemas/SizeLimit", description: The most columns that a test may have. }
        max_cells: { $ref: "#/components/schemas/SizeLimit", description: The most cells that a test may have. }
        min_value: { $ref: "#/components/schemas/MinValue" }
        max_value: { $ref: "#/components/schemas/MaxValue" }
        max_x: { $ref: "#/components/schemas/StepSize", description: The largest `x` that a test may have. }
    Suite:
      type: object
      required: [problem, seed, level, limits, tests]
      properties:
        problem: { $ref: "#/components/schemas/ProblemId" }
        seed: { description: "The one given, or the one drawn.", type: string }
        level: { $ref: "#/components/schemas/Level" }
        limits: { $ref: "#/components/schemas/SuiteLimits" }
        tests:
          description: Samples first, and then from small to large.
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/SuiteTest" }
    SuiteTest:
      type: object
      required: [name, sample, level, purpose, input, output]
      properties:
        name: { description: Fit for a file name. Names sort in the suite's order., type: string, pattern: "^[0-9]{2}-[a-z0-9-]+$" }
        sample: { description: Whether it is meant to be shown with the statement., type: boolean }
        level: { $ref: "#/components/schemas/Level", description: The lowest level that includes this test. }
        purpose: { description: What it probes., type: string }
        input:
          description: >-
            A program's stdin: a line `ROWS COLS`, with `X` after them for `uni-value`, and then the
            rows, with a space between cells. In `line-cover`, 0 is a hole. `solve`, `check` and
            `hint` take it as it is.
          type: string
        output: { description: The answer and a line feed., type: string }

    # Code

    Language: { type: string, enum: [python, java, cpp, javascript] }
    CodeInclude:
      description: The optional parts of the reply.
      type: array
      items: { type: string, enum: [solutions] }
    CodeOptions:
      type: object
      required: [language]
      properties:
        language: { $ref: "#/components/schemas/Language" }
        include: { $ref: "#/components/schemas/CodeInclude" }
      additionalProperties: false
    Code:
      description: >-
        `prefix`, the learner's code and `suffix`, joined with nothing between them, are a program
        that reads a test's `input` and prints the answer. What the learner's code prints goes to
        stderr. The program needs only `python3`, `node`, `javac` and `java Main`, or
        `g++ -std=c++17 -O2`.
      type: object
      required: [problem, language, function_name, file_name, time_limit_ms, memory_limit_mib, starter, prefix, suffix]
      properties:
        problem: { $ref: "#/components/schemas/ProblemId" }
        language: { $ref: "#/components/schemas/Language" }
        function_name: { description: The function or method that the driver calls., type: string }
        file_name: { description: The name to save the joined program under., type: string }
        time_limit_ms: { description: CPU time for each test. The levels assume it., type: integer, minimum: 1 }
        memory_limit_mib: { description: Resident memory. The driver's stack reserves more address space., type: integer, minimum: 1 }
        starter: { description: "What the learner starts from, in LeetCode's form.", type: string }
        prefix:
          description: >-
            A few whole lines. Subtract their number from a line in an error message to get the
            learner's line.
          type: string
        suffix: { description: "Reads the input, and calls the function on a deep stack.", type: string }
        solutions:
          description: Only if `include` names it. They go by ascending level, and the last passes every level.
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/ModelSolution" }
    ModelSolution:
      type: object
      required: [level, method, cost, code]
      properties:
        level: { description: The highest level that it is meant to pass., $ref: "#/components/schemas/Level" }
        method: { type: string }
        cost: { description: Its time in the worst case., type: string }
        code: { description: It takes the place of the starter., type: string }
    CodeFile:
      description: >-
        Sent if `Accept` prefers `text/plain`: the starter alone, or with `include=solutions`, the
        solution that passes every level.
      type: string

    # adjacent-ones

    AdjacentOnesInstance:
      type: object
      required: [grid]
      properties:
        grid: { $ref: "#/components/schemas/BitGrid" }
        mark: { $ref: "#/components/schemas/Mark" }
        header: { $ref: "#/components/schemas/Header" }
    Flips:
      description: Cells to flip, in any order. One that repeats or is off the grid is a 422, not a verdict.
      type: array
      uniqueItems: true
      items: { $ref: "#/components/schemas/Cell" }
    AdjacentOnesSolve:
      allOf:
        - $ref: "#/components/schemas/AdjacentOnesInstance"
        - properties: { include: { $ref: "#/components/schemas/CoverInclude" } }
      unevaluatedProperties: false
    AdjacentOnesCheck:
      allOf:
        - $ref: "#/components/schemas/AdjacentOnesInstance"
        - $ref: "#/components/schemas/Submission"
        - properties: { cover: { $ref: "#/components/schemas/Flips" } }
      unevaluatedProperties: false
    AdjacentOnesAttempt:
      allOf:
        - $ref: "#/components/schemas/AdjacentOnesInstance"
        - properties: { cover: { $ref: "#/components/schemas/Flips" } }
      unevaluatedProperties: false
    AdjacentOnesFamily:
      type: string
      enum:
        [random, full, nearly-full, snake, one-row, one-column, empty, chessboard, traps, dead-ends,
        long-paths, surplus]
    AdjacentOnesMistake:
      type: string
      enum: [smaller-colour, greedy-degree, no-augmenting, double-counted]
    AdjacentOnesGenerate:
      allOf:
        - $ref: "#/components/schemas/GenerateOptions"
        - properties:
            family: { $ref: "#/components/schemas/AdjacentOnesFamily" }
            defeats: { $ref: "#/components/schemas/AdjacentOnesMistake" }
            density: { $ref: "#/components/schemas/Density" }
      unevaluatedProperties: false
    AdjacentOnesSolution:
      allOf:
        - $ref: "#/components/schemas/Solution"
        - type: object
          required: [problem, answer]
          properties:
            problem: { const: adjacent-ones }
            answer: { $ref: "#/components/schemas/Count" }
            cover:
              description: >-
                The cells to flip, ascending. Among the least covers it is the unique one with the most
                cells of even `row + col`.
              $ref: "#/components/schemas/Cells"
            proof:
              description: As many pairs of adjacent 1s as `answer`, with no cell in two. Each needs its own flip.
              type: object
              required: [pairs]
              properties:
                pairs: { type: array, items: { $ref: "#/components/schemas/CellPair" } }
            choices:
              description: The cells that all least covers have, and those that only some have.
              type: object
              required: [always, sometimes]
              properties:
                always: { $ref: "#/components/schemas/Cells" }
                sometimes: { $ref: "#/components/schemas/Cells" }
            steps: { type: array, items: { $ref: "#/components/schemas/AdjacentOnesStep" } }
    AdjacentOnesStep:
      description: |
        - `graph`: `left` and `right` are the even and the odd 1s that touch another 1.
        - `augment`: `path` runs from a free even cell to a free odd one. Pair its cells two by two.
        - `reach`: alternating paths from the `unmatched` even cells visit `reached`.
        - `cover`: the `cover`, and the `matching` that the paths built.
      allOf:
        - $ref: "#/components/schemas/CoverStep"
        - type: object
          properties:
            left: { $ref: "#/components/schemas/Cells" }
            right: { $ref: "#/components/schemas/Cells" }
            path: { $ref: "#/components/schemas/Cells" }
            unmatched: { $ref: "#/components/schemas/Cells" }
            reached: { $ref: "#/components/schemas/Cells" }
            cover: { $ref: "#/components/schemas/Cells" }
            matching: { type: array, items: { $ref: "#/components/schemas/CellPair" } }
    AdjacentOnesHint:
      allOf:
        - $ref: "#/components/schemas/CoverHint"
        - type: object
          required: [problem]
          properties:
            problem: { const: adjacent-ones }
            move: { type: array, items: { $ref: "#/components/schemas/Cell" }, minItems: 1, maxItems: 1 }
            rival: { description: A flip that rules out the one in `move`., type: array, items: { $ref: "#/components/schemas/Cell" }, minItems: 1, maxItems: 1 }
    AdjacentOnesGenerated:
      allOf:
        - $ref: "#/components/schemas/Generated"
        - type: object
          required: [problem, instance]
          properties:
            problem: { const: adjacent-ones }
            instance: { $ref: "#/components/schemas/GeneratedBits" }

    # line-cover

    Hole: { description: The value that marks a hole in `grid`. The default is 0., type: integer, enum: [0, 1] }
    Format:
      description: >-
        With `costs`, the cells of `grid` are any integers and each 0 is a hole, as in the Hungarian
        method. With `pairs`, a text has the row and column of a hole on each line, and no line of
        sizes; `rows` and `cols` default to the least that fit. Neither `hole` nor `mark` can come with it.
      type: string
      enum: [costs, pairs]
    FloorGrid:
      description: As `BitGrid`, but with `format` set to `costs` the cells are any integers.
      oneOf:
        - type: array
          minItems: 1
          items:
            oneOf:
              - $ref: "#/components/schemas/IntegerRow"
              - { type: string, minLength: 1 }
        - $ref: "#/components/schemas/TextGrid"
    LineCoverGrid:
      type: object
      required: [grid]
      properties:
        grid: { $ref: "#/components/schemas/FloorGrid" }
        format: { $ref: "#/components/schemas/Format" }
        rows: { description: Only with `format` set to `pairs`., $ref: "#/components/schemas/Side" }
        cols: { description: Only with `format` set to `pairs`., $ref: "#/components/schemas/Side" }
        hole: { $ref: "#/components/schemas/Hole" }
        mark: { $ref: "#/components/schemas/Mark" }
        header: { $ref: "#/components/schemas/Header" }
    LineCoverHoles:
      description: >-
        The list may be empty, and a repeated hole counts once. Time and memory depend on its
        length alone, however large `rows` and `cols` are.
      type: object
      required: [rows, cols, holes]
      properties:
        rows: { $ref: "#/components/schemas/Side" }
        cols: { $ref: "#/components/schemas/Side" }
        holes: { $ref: "#/components/schemas/Cells" }
    LineCoverInstance:
      oneOf:
        - $ref: "#/components/schemas/LineCoverGrid"
        - $ref: "#/components/schemas/LineCoverHoles"
    Boards:
      description: Boards to lay, in any order. One that repeats or is off the grid is a 422, not a verdict.
      type: object
      properties:
        rows: { type: array, uniqueItems: true, items: { $ref: "#/components/schemas/Index" } }
        cols: { type: array, uniqueItems: true, items: { $ref: "#/components/schemas/Index" } }
      additionalProperties: false
    LineCoverSolve:
      oneOf:
        - $ref: "#/components/schemas/LineCoverGridSolve"
        - $ref: "#/components/schemas/LineCoverHolesSolve"
    LineCoverGridSolve:
      allOf:
        - $ref: "#/components/schemas/LineCoverGrid"
        - properties: { include: { $ref: "#/components/schemas/CoverInclude" } }
      unevaluatedProperties: false
    LineCoverHolesSolve:
      allOf:
        - $ref: "#/components/schemas/LineCoverHoles"
        - properties: { include: { $ref: "#/components/schemas/CoverInclude" } }
      unevaluatedProperties: false
    LineCoverCheck:
      oneOf:
        - $ref: "#/components/schemas/LineCoverGridCheck"
        - $ref: "#/components/schemas/LineCoverHolesCheck"
    LineCoverGridCheck:
      allOf:
        - $ref: "#/components/schemas/LineCoverGrid"
        - $ref: "#/components/schemas/Submission"
        - properties: { cover: { $ref: "#/components/schemas/Boards" } }
      unevaluatedProperties: false
    LineCoverHolesCheck:
      allOf:
        - $ref: "#/components/schemas/LineCoverHoles"
        - $ref: "#/components/schemas/Submission"
        - properties: { cover: { $ref: "#/components/schemas/Boards" } }
      unevaluatedProperties: false
    LineCoverAttempt:
      oneOf:
        - $ref: "#/components/schemas/LineCoverGridAttempt"
        - $ref: "#/components/schemas/LineCoverHolesAttempt"
    LineCoverGridAttempt:
      allOf:
        - $ref: "#/components/schemas/LineCoverGrid"
        - properties: { cover: { $ref: "#/components/schemas/Boards" } }
      unevaluatedProperties: false
    LineCoverHolesAttempt:
      allOf:
        - $ref: "#/components/schemas/LineCoverHoles"
        - properties: { cover: { $ref: "#/components/schemas/Boards" } }
      unevaluatedProperties: false
    LineCoverFamily:
      type: string
      enum:
        [random, full, nearly-full, snake, triangle, one-row, one-column, empty, traps, dead-ends,
        staircases, cross, hidden-matching]
    LineCoverMistake: { type: string, enum: [one-direction, greedy-line, no-augmenting, wrong-polarity] }
    LineCoverGenerate:
      allOf:
        - $ref: "#/components/schemas/GenerateOptions"
        - properties:
            family: { $ref: "#/components/schemas/LineCoverFamily" }
            defeats: { $ref: "#/components/schemas/LineCoverMistake" }
            density: { $ref: "#/components/schemas/Density" }
      unevaluatedProperties: false
    LineCoverSolution:
      allOf:
        - $ref: "#/components/schemas/Solution"
        - type: object
          required: [problem, answer]
          properties:
            problem: { const: line-cover }
            hole: { description: "With `grid` in `include`, if the 1s are the holes.", type: integer, enum: [1] }
            format: { description: "With `grid` in `include`, if its cells are costs.", type: string, enum: [costs] }
            holes:
              description: With `grid` in `include`, if the request listed its holes.
              $ref: "#/components/schemas/Cells"
            answer: { $ref: "#/components/schemas/Count" }
            cover:
              description: The boards. Among the least covers it is the unique one with the most rows.
              $ref: "#/components/schemas/Lines"
            proof:
              description: As many holes as `answer`, all in different rows and columns. Each needs its own board.
              type: object
              required: [holes]
              properties:
                holes: { $ref: "#/components/schemas/Cells" }
            choices:
              description: The boards that all least covers have, and those that only some have.
              type: object
              required: [always, sometimes]
              properties:
                always: { $ref: "#/components/schemas/Lines" }
                sometimes: { $ref: "#/components/schemas/Lines" }
            steps: { type: array, items: { $ref: "#/components/schemas/LineCoverStep" } }
    LineCoverStep:
      description: |
        - `graph`: `left` and `right` are the rows and the columns that have a hole.
        - `augment`: the first, third, … holes of `path` join the matching, and the others leave it.
        - `reach`: alternating paths from the `unmatched` rows visit `reached`.
        - `cover`: the `cover`, and the holes of the `matching` that the paths built.
      allOf:
        - $ref: "#/components/schemas/CoverStep"
        - type: object
          properties:
            left: { $ref: "#/components/schemas/Lines" }
            right: { $ref: "#/components/schemas/Lines" }
            path: { $ref: "#/components/schemas/Cells" }
            unmatched: { $ref: "#/components/schemas/Lines" }
            reached: { $ref: "#/components/schemas/Lines" }
            cover: { $ref: "#/components/schemas/Lines" }
            matching: { $ref: "#/components/schemas/Cells" }
    LineCoverHint:
      allOf:
        - $ref: "#/components/schemas/CoverHint"
        - type: object
          required: [problem]
          properties:
            problem: { const: line-cover }
            move: { description: One row or one column., $ref: "#/components/schemas/Lines" }
            rival: { description: A board that rules out the one in `move`., $ref: "#/components/schemas/Lines" }
    LineCoverGenerated:
      allOf:
        - $ref: "#/components/schemas/Generated"
        - type: object
          required: [problem, instance]
          properties:
            problem: { const: line-cover }
            instance: { $ref: "#/components/schemas/GeneratedBits" }

    # uni-value

    StepSize:
      description: What one step adds or subtracts.
      type: integer
      format: int64
      minimum: 1
      maximum: 9007199254740991
    Target:
      description: The value at which all cells meet. Null says that they cannot.
      oneOf: [{ $ref: "#/components/schemas/Integer" }, { type: "null" }]
    UniValueInclude:
      description: The optional parts of the reply. `steps` is refused for more than 2,500 cells.
      type: array
      items: { type: string, enum: [moves, proof, choices, steps, grid] }
    UniValueInstance:
      type: object
      required: [grid, x]
      properties:
        grid:
          description: A flat list is one row.
          oneOf:
            - $ref: "#/components/schemas/IntegerRows"
            - $ref: "#/components/schemas/IntegerRow"
            - $ref: "#/components/schemas/TextGrid"
        x: { $ref: "#/components/schemas/StepSize" }
        header: { $ref: "#/components/schemas/Header" }
    UniValueSolve:
      allOf:
        - $ref: "#/components/schemas/UniValueInstance"
        - properties: { include: { $ref: "#/components/schemas/UniValueInclude" } }
      unevaluatedProperties: false
    UniValueCheck:
      allOf:
        - $ref: "#/components/schemas/UniValueInstance"
        - $ref: "#/components/schemas/Submission"
        - properties: { target: { $ref: "#/components/schemas/Target" } }
      unevaluatedProperties: false
    UniValueAttempt:
      allOf:
        - $ref: "#/components/schemas/UniValueInstance"
        - properties: { target: { $ref: "#/components/schemas/Target" } }
      unevaluatedProperties: false
    UniValueFamily:
      type: string
      enum:
        [random, impossible, all-equal, sorted, organ-pipe, negative, wide, one-row, one-column,
        varied, traps, reversed, two-values, impossible-last, impossible-pair, impossible-row,
        impossible-column, impossible-mixed]
    UniValueMistake:
      type: string
      enum:
        [no-remainder-check, mean-target, unsorted-median, no-division, overflow-32,
        signed-remainder]
    UniValueGenerate:
      allOf:
        - $ref: "#/components/schemas/GenerateOptions"
        - properties:
            family: { $ref: "#/components/schemas/UniValueFamily" }
            defeats: { $ref: "#/components/schemas/UniValueMistake" }
            x: { $ref: "#/components/schemas/StepSize" }
            min_value: { $ref: "#/components/schemas/MinValue" }
            max_value: { $ref: "#/components/schemas/MaxValue" }
      unevaluatedProperties: false
    UniValueSolution:
      description: If the cells cannot be made equal, `answer` is -1 and `target`, `moves` and `choices` are null.
      allOf:
        - $ref: "#/components/schemas/Solution"
        - type: object
          required: [problem, answer, target]
          properties:
            problem: { const: uni-value }
            x: { description: With `grid` in `include`., $ref: "#/components/schemas/StepSize" }
            answer: { type: integer, format: int64, minimum: -1, maximum: 9007199254740991 }
            target: { description: The lower median of the cells., $ref: "#/components/schemas/Target" }
            moves:
              description: For each cell, how many times to add `x`. A negative count subtracts.
              oneOf: [{ $ref: "#/components/schemas/IntegerRows" }, { type: "null" }]
            proof:
              oneOf:
                - title: Optimal
                  description: How the cells lie about the target. At most half are below it, and at most half above.
                  type: object
                  required: [below, equal, above]
                  properties:
                    below: { $ref: "#/components/schemas/Count" }
                    equal: { $ref: "#/components/schemas/Count" }
                    above: { $ref: "#/components/schemas/Count" }
                - title: Impossible
                  description: Two cells with different remainders modulo `x`.
                  type: object
                  required: [cells]
                  properties:
                    cells: { $ref: "#/components/schemas/CellPair" }
            choices:
              description: The optimal targets run from `min_target` to `max_target` in steps of `x`.
              type: [object, "null"]
              required: [min_target, max_target]
              properties:
                min_target: { $ref: "#/components/schemas/Integer" }
                max_target: { $ref: "#/components/schemas/Integer" }
            steps: { type: array, items: { $ref: "#/components/schemas/UniValueStep" } }
    UniValueStep:
      description: |
        A stage of the textbook method, in this order. Show the `detail` of a kind that you do not know.

        - `flatten`: the `values` in reading order, and their `cells`.
        - `sort`: the same, ascending.
        - `remainder`: the `remainders` of the sorted values. Unless they make it `possible`, `cells`
          has two that differ and the steps end here.
        - `median`: the `target`, its `index` among the sorted values, and its cell in `cells`. Of two
          middle values it is the lower.
        - `count`: the `moves` and the `answer`.
      type: object
      required: [kind, detail]
      properties:
        kind: { type: string, x-extensible-enum: [flatten, sort, remainder, median, count] }
        detail: { $ref: "#/components/schemas/Detail" }
        values: { type: array, items: { $ref: "#/components/schemas/Integer" } }
        cells: { $ref: "#/components/schemas/Cells" }
        remainders: { type: array, items: { $ref: "#/components/schemas/Count" } }
        possible: { type: boolean }
        target: { $ref: "#/components/schemas/Integer" }
        index: { $ref: "#/components/schemas/Index" }
        moves: { $ref: "#/components/schemas/IntegerRows" }
        answer: { $ref: "#/components/schemas/Count" }
    UniValueHint:
      type: object
      required: [problem, action, done, detail]
      properties:
        problem: { const: uni-value }
        action:
          description: |
            The first that applies:

            - `impossible`: the cells cannot meet anywhere. If `target` is null, which says so already, the
              field `done` is true.
            - `choose`: `target` is absent or null.
            - `done`: its target is optimal.
            - `raise`, `lower`: where the closest optimal target lies. Midway between two, `lower`.
          type: string
          enum: [impossible, choose, done, raise, lower]
        done: { $ref: "#/components/schemas/HintDone" }
        detail: { $ref: "#/components/schemas/Detail" }
        witness: { description: "With `impossible`, two cells that can never meet.", $ref: "#/components/schemas/Cells" }
    UniValueGenerated:
      allOf:
        - $ref: "#/components/schemas/Generated"
        - type: object
          required: [problem, instance]
          properties:
            problem: { const: uni-value }
            instance:
              type: object
              required: [grid, x]
              properties:
                grid: { $ref: "#/components/schemas/IntegerRows" }
                x: { $ref: "#/components/schemas/StepSize" }

    # Batch

    Batch:
      type: object
      required: [requests]
      properties:
        requests: { type: array, maxItems: 1000, items: { $ref: "#/components/schemas/BatchItem" } }
      additionalProperties: false
    BatchItem:
      description: "`body` is the JSON that the operation takes at its own path."
      oneOf:
        - title: AdjacentOnesSolveItem
          required: [problem, operation, body]
          properties:
            problem: { const: adjacent-ones }
            operation: { const: solve }
            body: { $ref: "#/components/schemas/AdjacentOnesSolve" }
        - title: AdjacentOnesCheckItem
          required: [problem, operation, body]
          properties:
            problem: { const: adjacent-ones }
            operation: { const: check }
            body: { $ref: "#/components/schemas/AdjacentOnesCheck" }
        - title: AdjacentOnesHintItem
          required: [problem, operation, body]
          properties:
            problem: { const: adjacent-ones }
            operation: { const: hint }
            body: { $ref: "#/components/schemas/AdjacentOnesAttempt" }
        - title: AdjacentOnesGenerateItem
          required: [problem, operation]
          properties:
            problem: { const: adjacent-ones }
            operation: { const: generate }
            body: { $ref: "#/components/schemas/AdjacentOnesGenerate" }
        - title: AdjacentOnesTestsItem
          required: [problem, operation]
          properties:
            problem: { const: adjacent-ones }
            operation: { const: tests }
            body: { $ref: "#/components/schemas/BitSuiteOptions" }
        - title: AdjacentOnesCodeItem
          required: [problem, operation, body]
          properties:
            problem: { const: adjacent-ones }
            operation: { const: code }
            body: { $ref: "#/components/schemas/CodeOptions" }
        - title: LineCoverSolveItem
          required: [problem, operation, body]
          properties:
            problem: { const: line-cover }
            operation: { const: solve }
            body: { $ref: "#/components/schemas/LineCoverSolve" }
        - title: LineCoverCheckItem
          required: [problem, operation, body]
          properties:
            problem: { const: line-cover }
            operation: { const: check }
            body: { $ref: "#/components/schemas/LineCoverCheck" }
        - title: LineCoverHintItem
          required: [problem, operation, body]
          properties:
            problem: { const: line-cover }
            operation: { const: hint }
            body: { $ref: "#/components/schemas/LineCoverAttempt" }
        - title: LineCoverGenerateItem
          required: [problem, operation]
          properties:
            problem: { const: line-cover }
            operation: { const: generate }
            body: { $ref: "#/components/schemas/LineCoverGenerate" }
        - title: LineCoverTestsItem
          required: [problem, operation]
          properties:
            problem: { const: line-cover }
            operation: { const: tests }
            body: { $ref: "#/components/schemas/BitSuiteOptions" }
        - title: LineCoverCodeItem
          required: [problem, operation, body]
          properties:
            problem: { const: line-cover }
            operation: { const: code }
            body: { $ref: "#/components/schemas/CodeOptions" }
        - title: UniValueSolveItem
          required: [problem, operation, body]
          properties:
            problem: { const: uni-value }
            operation: { const: solve }
            body: { $ref: "#/components/schemas/UniValueSolve" }
        - title: UniValueCheckItem
          required: [problem, operation, body]
          properties:
            problem: { const: uni-value }
            operation: { const: check }
            body: { $ref: "#/components/schemas/UniValueCheck" }
        - title: UniValueHintItem
          required: [problem, operation, body]
          properties:
            problem: { const: uni-value }
            operation: { const: hint }
            body: { $ref: "#/components/schemas/UniValueAttempt" }
        - title: UniValueGenerateItem
          required: [problem, operation]
          properties:
            problem: { const: uni-value }
            operation: { const: generate }
            body: { $ref: "#/components/schemas/UniValueGenerate" }
        - title: UniValueTestsItem
          required: [problem, operation]
          properties:
            problem: { const: uni-value }
            operation: { const: tests }
            body: { $ref: "#/components/schemas/UniValueSuiteOptions" }
        - title: UniValueCodeItem
          required: [problem, operation, body]
          properties:
            problem: { const: uni-value }
            operation: { const: code }
            body: { $ref: "#/components/schemas/CodeOptions" }
      unevaluatedProperties: false
    BatchResults:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            description: >-
              The status and body that the item would get at its own path. An error's `pointer`
              starts at the item's `body`, or at `/requests` if the item itself is misshapen.
            type: object
            required: [status, body]
            properties:
              status: { type: integer }
              body:
                anyOf:
                  - $ref: "#/components/schemas/AdjacentOnesSolution"
                  - $ref: "#/components/schemas/LineCoverSolution"
                  - $ref: "#/components/schemas/UniValueSolution"
                  - $ref: "#/components/schemas/Grade"
                  - $ref: "#/components/schemas/AdjacentOnesHint"
                  - $ref: "#/components/schemas/LineCoverHint"
                  - $ref: "#/components/schemas/UniValueHint"
                  - $ref: "#/components/schemas/AdjacentOnesGenerated"
                  - $ref: "#/components/schemas/LineCoverGenerated"
                  - $ref: "#/components/schemas/UniValueGenerated"
                  - $ref: "#/components/schemas/Suite"
                  - $ref: "#/components/schemas/Code"
                  - $ref: "#/components/schemas/Error"

    # Catalogue

    Heading:
      type: object
      required: [id, title, summary]
      properties:
        id: { $ref: "#/components/schemas/ProblemId" }
        title: { type: string }
        summary: { description: The task in one sentence., type: string }
    Catalogue:
      type: object
      required: [problems, needs_key]
      properties:
        problems: { type: array, items: { $ref: "#/components/schemas/Heading" } }
        needs_key:
          description: The operations for which this server wants a key, alone or in a batch, and `metrics` if that needs one.
          type: array
          items: { type: string, x-extensible-enum: [solve, check, hint, generate, tests, code, metrics] }
    Definitions:
      type: array
      items:
        type: object
        required: [id, detail]
        properties:
          id: { type: string }
          detail: { $ref: "#/components/schemas/Detail" }
    Entry:
      allOf:
        - $ref: "#/components/schemas/Heading"
        - type: object
          required:
            [statement, limits, examples, idea, why, approaches, edge_cases, mistakes, families,
            difficulties, tests]
          properties:
            statement: { description: "The task in full, with no spoiler.", type: string }
            limits:
              type: object
              required: [rules, max_cells, max_cells_for_steps, max_generated_cells]
              properties:
                rules: { type: array, items: { type: string } }
                max_cells: { description: This server's `--max-cells`., $ref: "#/components/schemas/Count" }
                max_cells_for_steps: { $ref: "#/components/schemas/Count" }
                max_generated_cells: { $ref: "#/components/schemas/Count" }
            examples:
              type: array
              items:
                type: object
                required: [instance, answer, explanation]
                properties:
                  instance:
                    anyOf:
                      # Some clients take the first that fits, and to them any grid fits the last.
                      - $ref: "#/components/schemas/UniValueInstance"
                      - $ref: "#/components/schemas/LineCoverInstance"
                      - $ref: "#/components/schemas/AdjacentOnesInstance"
                  answer: { $ref: "#/components/schemas/Integer" }
                  explanation: { type: string }
            idea: { description: How to solve it., type: string }
            why: { description: Why that is optimal., type: string }
            approaches:
              type: array
              items:
                type: object
                required: [name, detail, cost]
                properties:
                  name: { type: string }
                  detail: { $ref: "#/components/schemas/Detail" }
                  cost: { description: The running time in O notation., type: string }
            edge_cases: { type: array, items: { type: string } }
            mistakes:
              description: The faulty methods that `check` names and `defeats` takes, down to how they break ties.
              $ref: "#/components/schemas/Definitions"
            families: { description: The values of `family`., $ref: "#/components/schemas/Definitions" }
            difficulties: { description: The values of `difficulty`., $ref: "#/components/schemas/Definitions" }
            tests:
              description: What a judge of programs needs, with the default limits of `tests`.
              type: object
              required: [input_format, output_format, limits, max_count]
              properties:
                input_format: { type: string }
                output_format: { type: string }
                limits: { $ref: "#/components/schemas/SuiteLimits" }
                max_count: { $ref: "#/components/schemas/Count" }

    # Service

    Health:
      type: object
      required: [status]
      properties:
        status: { const: ok }
    Error:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, format: uri-reference }
        title: { description: The name of the status., type: string }
        status: { type: integer, minimum: 400, maximum: 599 }
        code:
          description: Each status explains its own. Treat one that you do not know by its status.
          type: string
          x-extensible-enum:
            [empty_body, malformed_body, bad_framing, unauthorized, not_found, unknown_problem,
            method_not_allowed, body_too_large, too_many_cells, too_many_items, exceeds_memory,
            unsupported_format, missing_field, unknown_field, duplicate_field, invalid_value,
            ragged_grid, ambiguous_input, answer_out_of_range, too_large_for_steps, cannot_generate,
            rate_limited, internal_error, overloaded, stopping, deadline_exceeded]
        detail: { $ref: "#/components/schemas/Detail" }
        pointer: { description: "The JSON field at fault, if one is.", type: string, format: json-pointer }
        line: { description: "Where in the text the fault is, from 1.", type: integer, minimum: 1 }
        column: { description: Comes with `line`., type: integer, minimum: 1 }
    ErrorLine: { type: string, pattern: "^[a-z_]+: [^\\n]+\\n$" }
