//! A shuffled deck, so that no word repeats before all have been dealt.

use rand::RngExt;

use super::GameRng;

/// Stands for an entry of the bank or of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub number: usize,
    pub fingerprint: u32,
}

pub struct Deck {
    /// Never empty. Those dealt come first, in order; the shuffle is done a card at a time.
    cards: Vec<Card>,
    dealt: usize,
    /// Where each tier of cards ends. No card is dealt while an earlier tier has any left.
    ends: Vec<usize>,
}

impl Deck {
    /// `history` has the fingerprints of every card ever dealt, oldest first. Those of the current
    /// pass wait until the others are gone.
    pub fn new(mut cards: Vec<Card>, history: &[u32]) -> Self {
        if history.is_empty() {
            return Self::in_tiers(Vec::new(), [cards]);
        }
        cards.sort_unstable_by_key(|card| card.fingerprint);
        let mut is_used = used_in_current_pass(&cards, history).into_iter();
        let (used, fresh) = cards.iter().partition(|_| is_used.next() == Some(true));
        Self::in_tiers(Vec::new(), [fresh, used])
    }

    /// Goes on with a pass in which the cards of `dealt` have come up already.
    pub fn in_tiers(dealt: Vec<Card>, tiers: impl IntoIterator<Item = Vec<Card>>) -> Self {
        let mut deck = Self {
            dealt: dealt.len(),
            cards: dealt,
            ends: Vec::new(),
        };
        for tier in tiers {
            deck.cards.extend(tier);
            deck.ends.push(deck.cards.len());
        }
        deck
    }

    pub fn deal(&mut self, rng: &mut GameRng) -> Card {
        let tier_end = self.ends.iter().copied().find(|&end| end > self.dealt);
        let mut end = tier_end.unwrap_or(self.cards.len());
        if self.dealt == self.cards.len() {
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

    /// How many have been dealt, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.dealt, self.cards.len())
    }
}

/// For each of the sorted cards, whether it has been dealt since they were last all used up.
fn used_in_current_pass(cards: &[Card], history: &[u32]) -> Vec<bool> {
    let find = |print| cards.binary_search_by_key(print, |card| card.fingerprint);
    let (mut used, mut count) = (vec![false; cards.len()], 0);
    for place in history.iter().flat_map(find) {
        if !used[place] {
            used[place] = true;
            count += 1;
        }
        if count == used.len() {
            used.fill(false);
            count = 0;
        }
    }
    used
}
