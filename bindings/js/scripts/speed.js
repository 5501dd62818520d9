// Times the loading of each example spec, and its cases, in Node. Each figure is the best of many rounds.

import { Parser } from "malgwi";

import { APPS, casesOf, specOf } from "../test/support.js";

/** @type {(rounds: number, job: () => void) => number} */
const milliseconds = (rounds, job) =>
  Math.min(
    ...Array.from({ length: rounds }, () => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );

for (const app of APPS) {
  const [parser, cases] = [Parser.fromPath(specOf(app)), casesOf(app).filter((own) => !own.before)];
  const requests = cases.map(({ text, now, channel, mentioned, roles, state }) => ({
    text,
    keys: { now, channel, mentioned, roles, state },
  }));
  const parse = milliseconds(200, () => requests.forEach(({ text, keys }) => parser.parse(text, keys)));
  const load = milliseconds(10, () => Parser.fromPath(specOf(app)).free());
  console.log(`${app}: loads in ${load.toFixed(0)} ms, ${((1000 * parse) / requests.length).toFixed(0)} µs a message`);
}
