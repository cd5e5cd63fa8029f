//! How the full screen looks: its layout, its pictures and its drawing. Nothing here reads a key.

pub mod art;
pub mod big_letters;
pub mod canvas;
pub mod color;
pub mod frame;
mod page;
pub mod round;
pub mod stage;
pub mod theme;
mod title;
mod word;
pub mod wrap;

#[cfg(test)]
mod tests;
