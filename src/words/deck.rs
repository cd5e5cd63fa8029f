//! A shuffled deck, so that no word repeats before all have been dealt.

use rand::RngExt;

use super::GameRng;

/// The number of an entry in the bank or in a list.
pub type Card = usize;

pub struct Deck {
    /// There is always at least one card. The dealt cards come first, in order, and the rest are
    /// shuffled as they are drawn.
    cards: Vec<Card>,
    dealt: usize,
    /// Each tier of cards ends at one of these places. No card is dealt while an earlier tier has
    /// any left.
    ends: Vec<usize>,
}

impl Deck {
    /// Goes on with a pass in which the cards of `dealt` have come up already.
    pub fn in_tiers(dealt: Vec<Card>, tiers: impl IntoIterator<Item = Vec<Card>>) -> Self {
        let mut deck = Self {
            dealt: dealt.len(),
            cards: dealt,
            ends: Vec::new(),
        };
        for tier in tiers {
            // A tier can be a whole dictionary, so it is not copied if it can be moved.
            if deck.cards.is_empty() {
                deck.cards = tier;
            } else {
                deck.cards.extend(tier);
            }
            deck.ends.push(deck.cards.len());
        }
        deck
    }

    pub fn deal(&mut self, rng: &mut GameRng) -> Card {
        let tier_end = self.ends.iter().copied().find(|&end| end > self.dealt);
        let mut end = tier_end.unwrap_or(self.cards.len());
        if self.is_used_up() {
            // A new pass may start with any card but the one just dealt.
            end = (end - 1).max(1);
            self.dealt = 0;
            self.ends.clear();
        }
        self.cards
            .swap(self.dealt, rng.random_range(self.dealt..end));
        self.dealt += 1;
        self.cards[self.dealt - 1]
    }

    /// Whether the next card starts a new pass.
    pub fn is_used_up(&self) -> bool {
        self.dealt == self.cards.len()
    }

    /// Returns how many cards have been dealt, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.dealt, self.cards.len())
    }
}
