//! Tests of whole peers. They run in one thread, on a simulated network that delivers one message at a time.

mod admission;
mod chat;
mod cheats;
mod connections;
mod fuzzing;
mod simulated_network;
mod simulation;
