//! A shuffled deck, so that no word repeats before all have been dealt.

use rand::RngExt;

use super::Dice;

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
    /// The cards from here on were dealt in earlier runs, and wait until the others are gone.
    fresh: usize,
}

impl Deck {
    /// `history` has the fingerprints of every card ever dealt, oldest first.
    pub fn new(mut cards: Vec<Card>, history: &[u32]) -> Self {
        let mut fresh = 0;
        if !history.is_empty() {
            cards.sort_unstable_by_key(|card| card.fingerprint);
            for (place, is_used) in used_in_current_pass(&cards, history)
                .into_iter()
                .enumerate()
            {
                if !is_used {
                    cards.swap(fresh, place);
                    fresh += 1;
                }
            }
        }
        Self {
            cards,
            dealt: 0,
            fresh,
        }
    }

    pub fn deal(&mut self, dice: &mut Dice) -> Card {
        let mut end = if self.dealt < self.fresh {
            self.fresh
        } else {
            self.cards.len()
        };
        if self.dealt == self.cards.len() {
            // A new pass may start with any card but the one just dealt.
            (self.dealt, self.fresh, end) = (0, 0, (end - 1).max(1));
        }
        self.cards
            .swap(self.dealt, dice.random_range(self.dealt..end));
        self.dealt += 1;
        self.cards[self.dealt - 1]
    }

    /// The next deal starts a pass through these cards, the last of which counts as just dealt.
    pub fn refill(&mut self, cards: Vec<Card>) {
        (self.dealt, self.cards) = (cards.len(), cards);
    }

    /// How many have been dealt, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.dealt, self.cards.len())
    }
}

/// For each of the sorted cards, whether it has been dealt since they were last all used up.
fn used_in_current_pass(cards: &[Card], history: &[u32]) -> Vec<bool> {
    let find = |print: &u32| {
        cards
            .binary_search_by_key(print, |card| card.fingerprint)
            .ok()
    };
    let (mut used, mut count) = (vec![false; cards.len()], 0);
    for place in history.iter().filter_map(find) {
        count += usize::from(!std::mem::replace(&mut used[place], true));
        if count == used.len() {
            used.fill(false);
            count = 0;
        }
    }
    used
}
