export default {
  "word-file.all": "Every entry is read as a word.",
  "word-file.after-heading": "Every entry under the heading “{heading}” is read as a word.",
  "word-file.column": "The words are read from column {column}.",
  "word-file.headed-column": "The words are read from column {column}, under the heading “{heading}”.",
  "word-file.first-word": "The first word of each line is read, and the rest is left out.",
  "word-file.headed-first-word":
    "The first word of each line after the heading is read, and the rest is left out.",
  "word-file.left-out":
    "{count, plural, one {# row is left out as a heading or a total} other {# rows are left out as headings or totals}}: {labels, list, commas}.",
  "word-file.not-text": "It is not plain text. Save it as CSV or as text.",
  "word-file.hunspell":
    "It is read as a spelling dictionary: each stem, without the endings that its flags stand for.{names, plural, =0 {} one { # name with a capital is left out.} other { # names with capitals are left out.}}",
} as const;
