// Reads a JSON list of sentences and prints them with Harper's first suggestions applied.
// Run it in a folder where harper.js is installed.
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const linter = new LocalLinter({ binary });
const corrected = [];
for (let text of JSON.parse(readFileSync(0, "utf8"))) {
  const lints = await linter.lint(text, { language: "plaintext" });
  let limit = Infinity;
  for (const lint of lints.sort((a, b) => b.span().start - a.span().start)) {
    const [suggestion] = lint.suggestions();
    if (suggestion && lint.span().end <= limit) {
      limit = lint.span().start;
      text = await linter.applySuggestion(text, lint, suggestion);
    }
  }
  corrected.push(text);
}
console.log(JSON.stringify(corrected));
