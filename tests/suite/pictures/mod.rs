mod annotations;
mod answers;
mod turns;
