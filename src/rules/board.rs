//! What the guesser may know of a round. Screens and the solver get only this.

use super::{
    COURSE_WORDS, Difficulty, Guess, Guesser, Key, LetterRules, Outcome, Scorecard, Script,
    Settings, Slot, Turn, Word, guesses_after,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub slots: Vec<Slot>,
    /// The places that the last guess opened.
    pub just_opened: Vec<usize>,
    /// Only a round with a par has a scorecard.
    pub scorecard: Option<Scorecard>,
    /// Whether the last move put out a star.
    pub has_just_lost_a_star: bool,
    /// This is true if the clue shows because few guesses are left.
    pub is_rescued: bool,
    pub script: Script,
    /// These are the script's letters in order. It is empty if the script has too many to show.
    pub abc: &'static str,
    pub rules: LetterRules,
    pub turns: Vec<Turn>,
    pub guesses_left: u8,
    pub settings: Settings,
    pub category: String,
    /// The clue is `None` until it has been given.
    pub clue: Option<String>,
    pub outcome: Option<Outcome>,
    /// The answer is `None` until the round is over.
    pub answer: Option<String>,
}

impl Board {
    pub fn has_tried(&self, key: Key) -> bool {
        let guess = Guess::Letter(key);
        self.turns.iter().any(|turn| turn.guess == guess)
    }

    /// Whether `text` has been tried as a guess at the whole word, however it was typed.
    pub fn has_named(&self, text: &str) -> bool {
        let names_it = |tried: &str| Word::new(text, self.rules).is_spelled(tried);
        let mut guesses = self.turns.iter().map(|turn| &turn.guess);
        guesses.any(|guess| matches!(guess, Guess::Whole(tried) if names_it(tried)))
    }

    /// Whether a word with `key` in this slot would agree with every reply so far.
    pub fn allows(&self, slot: &Slot, key: Option<Key>) -> bool {
        match slot {
            Slot::Hidden => key.is_some_and(|key| !self.has_tried(key)),
            Slot::Found(_, found) => key == Some(*found),
            Slot::Given(_) => key.is_none(),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.settings.guesser == Guesser::Computer
    }

    pub fn is_for_a_child(&self) -> bool {
        self.settings.difficulty == Difficulty::Starter && !self.is_computers_turn()
    }

    /// When the computer is guessing, the player wins if it does not.
    pub fn player_has_won(&self) -> bool {
        let wanted = if self.is_computers_turn() {
            Outcome::Lost
        } else {
            Outcome::Won
        };
        self.outcome == Some(wanted)
    }

    /// The stars that a win has, or would have now. `None` if the round has no par.
    pub fn stars(&self) -> Option<u8> {
        let is_lost = self.outcome == Some(Outcome::Lost);
        self.scorecard
            .map(|card| if is_lost { 0 } else { card.stars() })
    }

    /// Says whether one more miss would put out a star. It says no if that miss would end the
    /// round, which is the greater danger.
    pub fn next_miss_costs_a_star(&self) -> bool {
        self.outcome.is_none()
            && self.guesses_left > 1
            && self
                .scorecard
                .is_some_and(Scorecard::would_a_miss_cost_a_star)
    }

    /// How many guesses the snowman is short of being whole. In a course, some went on earlier words.
    pub fn melted(&self) -> u8 {
        self.settings.whole_snowman() - self.guesses_left
    }

    /// How many guesses the stars of this win freeze back on, if the course has another word.
    pub fn frozen_back(&self) -> u8 {
        let goes_on = self
            .settings
            .course_word
            .is_some_and(|number| number < COURSE_WORDS);
        match self.stars() {
            Some(stars) if goes_on && self.player_has_won() => {
                guesses_after(self.guesses_left, stars).saturating_sub(self.guesses_left)
            }
            _ => 0,
        }
    }

    pub fn misses(&self) -> u8 {
        self.settings.lives - self.guesses_left
    }

    /// The slots of each word of a phrase.
    pub fn words(&self) -> impl Iterator<Item = &[Slot]> {
        self.slots.split(|slot| slot.text() == " ")
    }
}
