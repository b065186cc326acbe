mod diagnostics;
mod statements;
