//! Tests of two sides playing each other in one thread. Most use a simulated network, which delivers one message at a
//! time.

mod admission;
mod chat;
mod cheats;
mod connections;
mod fuzzing;
mod letter_log;
mod simulated_network;
mod simulation;
