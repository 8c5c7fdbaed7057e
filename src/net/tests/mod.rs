//! Two parties and a server in one thread, with every message delivered by hand.

mod chat;
mod cheats;
mod connections;
mod garbage;
mod seats;
mod simulation;
mod world;
