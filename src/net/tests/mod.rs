//! Two parties and a server in one thread, with every message delivered by hand.

mod admission;
mod chat;
mod cheats;
mod connections;
mod fuzzing;
mod simulated_network;
mod simulation;
