mod annotations;
mod turns;
