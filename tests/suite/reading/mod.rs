mod diagnostics;
mod encodings;
mod hints;
mod limits;
mod respelling;
mod statements;
