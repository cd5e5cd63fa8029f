//! The general dictionary that the solver thinks with. See words/README.md.

use std::sync::LazyLock;

use super::bank;
use crate::rules::Accents;
use crate::solver::Dictionary;

/// Everyday base forms, fit to be dealt.
pub const COMMON: &str = include_str!("../../words/en/dictionary/common.txt");
/// The rest, which the solver counts but the game never shows.
pub const OTHERS: &str = include_str!("../../words/en/dictionary/others.txt");
pub const NOTICE: &str = include_str!("../../words/en/dictionary/SCOWL-NOTICE.txt");

/// SCOWL's words and the bank's entries. It is loaded when first used, as most rounds never need it.
pub static ENGLISH: LazyLock<Dictionary> = LazyLock::new(|| {
    let from_bank = bank::entries().map(|entry| entry.text);
    let words = COMMON.lines().chain(OTHERS.lines());
    Dictionary::new(words.map(Into::into).chain(from_bank), Accents::Folded)
});
