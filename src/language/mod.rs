//! The languages, and the catalogue through which every sentence goes.
//! docs/architecture.md says how to add one.

mod catalogue;
mod commands;
mod languages;
mod phrases;
mod quips;

pub use catalogue::{
    current_language, fill, in_language, load_translation, switch_to, translate, translate_plural,
};
pub(crate) use catalogue::{tr, trn, value};
pub use commands::Command;
pub use languages::{LANGUAGES, Language};
pub use phrases::{
    american, date_in, is_one_of, labeled, listed, spoken_date, starts_like, thousands,
    with_semicolons, without_accents, written_date,
};
pub use quips::Occasion;

#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;
