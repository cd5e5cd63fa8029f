//! The catalogue through which every sentence goes. docs/architecture.md says how to add one.

mod catalogue;
mod phrases;

pub use catalogue::{fill, load_translation, translate, translate_plural};
pub(crate) use catalogue::{tr, trn, value};
pub use phrases::{american, is_one_of, listed, thousands};

#[cfg(test)]
mod tests;
