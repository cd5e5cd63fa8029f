//! How well a word of the bank was won.

pub const MOST_STARS: u8 = 3;
/// This many misses over par still win two stars.
const LEEWAY: u8 = 2;

/// For a win. A clue or a hint that was asked for takes one away, but a win always has one.
pub fn stars_for(par: u8, misses: u8, was_helped: bool) -> u8 {
    let stars = match misses.saturating_sub(par) {
        0 => MOST_STARS,
        1..=LEEWAY => 2,
        _ => 1,
    };
    (stars - u8::from(was_helped)).max(1)
}
