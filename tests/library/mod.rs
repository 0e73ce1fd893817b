//! The library, as a program calls it.

mod catalogues;
#[cfg(feature = "_contest")]
pub mod class;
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
#[cfg(feature = "_contest")]
mod trial;
