// Reads each listed KIF file with tsshogi, and compares what it finds with what was played.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { importKIF } = require("tsshogi");

const withoutNumber = (sfen) => sfen.replace(/ \d+$/, "");
const asOurs = (text) => text.replace("☗", "▲").replace("☖", "△").replace("竜", "龍");

const cases = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
for (const { file, sfen, moves, ending } of cases) {
  const record = importKIF(fs.readFileSync(file, "utf8"));
  assert.ok(!(record instanceof Error), `${file}: ${record}`);
  record.goto(record.length);
  assert.equal(withoutNumber(record.position.sfen), withoutNumber(sfen), file);
  assert.equal(record.current.move.type, ending, file);
  assert.deepEqual(record.moves.slice(1, -1).map((node) => asOurs(node.displayText)), moves, file);
}
console.log(`${cases.length} records and ${cases.flatMap((each) => each.moves).length} moves agree`);
