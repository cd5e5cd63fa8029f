//! A shuffled deck, so that no word repeats before all have been dealt.

use rand::RngExt;

use super::GameRng;

/// The number of an entry in the bank or in a list.
pub type Card = usize;

pub struct Deck {
    /// Never empty. Those dealt come first, in order; the shuffle is done a card at a time.
    cards: Vec<Card>,
    dealt: usize,
    /// Where each tier of cards ends. No card is dealt while an earlier tier has any left.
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

    /// How many have been dealt, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.dealt, self.cards.len())
    }
}
