//! The general dictionary that the solver thinks with. See words/README.md.

use super::bank;

/// Everyday base forms, fit to be dealt.
pub const COMMON: &str = include_str!("../../words/dictionary/common.txt");
/// The rest, which the solver counts but the game never shows.
pub const OTHERS: &str = include_str!("../../words/dictionary/others.txt");
pub const NOTICE: &str = include_str!("../../words/dictionary/SCOWL-NOTICE.txt");

/// SCOWL's words and the bank's entries, with some repeats.
pub fn entries() -> impl Iterator<Item = String> {
    let from_bank = bank::entries().map(|entry| entry.text);
    COMMON
        .lines()
        .chain(OTHERS.lines())
        .map(Into::into)
        .chain(from_bank)
}
