mod diagnostics;
mod encodings;
mod hints;
mod limits;
mod plain_lines;
mod respelling;
mod statements;
