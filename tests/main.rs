//! Every test from outside the library, as one program, so that it is linked once.

mod catalogues;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod compatibility;
mod drafts;
#[cfg(feature = "print")]
mod draw;
mod generate;
mod logic;
#[cfg(feature = "mesh")]
mod mesh_glb;
#[cfg(feature = "mesh")]
mod mesh_stl;
mod nets;
mod nets_listing;
mod nets_motion;
mod reader;
mod submissions;
mod sudominoku;
mod tiling;
