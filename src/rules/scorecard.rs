//! How well a word of the bank is being played: its stars, and its score against par.

pub const MOST_STARS: u8 = 3;
/// What each clue or hint that was asked for adds to the score.
pub const COST_OF_HELP: i32 = 2;
/// This many misses over par still win two stars.
const LEEWAY: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorecard {
    /// The most misses that still win three stars.
    pub par: u8,
    pub misses: u8,
    /// The player asked for this many clues and different hints.
    pub helps: u8,
    /// Whether the whole word was typed while more than half of its letters were hidden.
    pub was_named_early: bool,
}

impl Scorecard {
    /// The stars of a win. Each help takes one away, but a win always has one.
    pub fn stars(self) -> u8 {
        let for_misses = match self.misses.saturating_sub(self.par) {
            0 => MOST_STARS,
            1..=LEEWAY => 2,
            _ => 1,
        };
        for_misses.saturating_sub(self.helps).max(1)
    }

    /// The score of a win. As in golf, lower is better.
    pub fn score(self) -> i32 {
        let over_par = i32::from(self.misses) - i32::from(self.par);
        over_par + COST_OF_HELP * i32::from(self.helps) - i32::from(self.was_named_early)
    }

    pub fn would_a_miss_cost_a_star(self) -> bool {
        let after_a_miss = Self {
            misses: self.misses + 1,
            ..self
        };
        after_a_miss.stars() < self.stars()
    }
}
