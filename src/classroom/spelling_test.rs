//! A spelling test: each entry once, typed whole, with no letters given and one try.

use crate::language::{labeled, tr};
use crate::modes::Context;
use crate::rules::text::{excerpt, identity};
use crate::rules::{Entry, Input, MAX_LENGTH, Move, Refusal, marking};
use crate::store::Sitting;
use crate::ui::{Exit, Note, Page, Question, Tone, padded, sentences, spelled, width_of};

/// Up to this many letters are shown with spaces between them.
const MOST_SPACED: usize = 18;

pub struct SpellingTest<'a> {
    context: &'a mut Context,
    title: String,
    pub sitting: Sitting,
    /// Whether every answer so far is on the disk.
    pub is_saved: bool,
}

impl<'a> SpellingTest<'a> {
    pub fn new(sitting: Sitting, context: &'a mut Context) -> Self {
        Self {
            context,
            title: String::new(),
            sitting,
            is_saved: true,
        }
    }

    /// Each answer is saved before it is marked, so leaving early loses none.
    pub fn run(&mut self) -> Result<(), Exit> {
        while let Some(place) = self
            .sitting
            .answers
            .iter()
            .position(|answer| answer.typed.is_none())
        {
            let entry = self.sitting.answers[place].entry.clone();
            self.title = self.title_of(place + 1, self.sitting.answers.len());
            let mut typed = self.ask_for(&entry)?;
            if marking::lacks_only_its_article(&typed, &entry.text) {
                self.context.ui.say(sentences::refusal(&Refusal::NoArticle));
                typed = self.ask_to_spell(Tone::Plain.note(&typed))?;
            }
            let is_right = marking::is_right(&typed, &entry.text);
            let answer = &mut self.sitting.answers[place];
            (answer.typed, answer.was_marked_right) = (Some(typed.clone()), is_right);
            self.is_saved = self.context.store.save_sitting(&self.sitting);
            self.context.show_warnings();
            if is_right {
                self.praise(&entry.text);
            } else {
                self.correct(&typed, &entry.text)?;
            }
        }
        Ok(())
    }

    fn title_of(&self, number: usize, total: usize) -> String {
        let title = tr!("Spelling test, word {number} of {total}", number, total);
        match self.context.store.player() {
            Some(player) => labeled(player.name(), &title),
            None => title,
        }
    }

    fn ask_for(&mut self, entry: &Entry) -> Result<String, Exit> {
        let word = &entry.text;
        if !entry.clue.is_empty() {
            return self.ask_to_spell(sentences::clue(&entry.masked_clue(), ""));
        }
        let look = Tone::Advice
            .note(tr!("Look: {word}", word))
            .or_spoken(tr!("Your word is {word}.", word));
        let typed = self
            .context
            .ui
            .look_and_cover(Page::of_notes(&self.title, vec![look]))?;
        if !typed.is_empty() {
            return Ok(answer_in(&typed).unwrap_or_default());
        }
        self.ask_to_spell(Tone::Plain.note(tr!("Now write it from memory.")))
    }

    fn ask_to_spell(&mut self, question: Note) -> Result<String, Exit> {
        self.show(question.clone());
        loop {
            let typed = self.context.ui.ask(&Question::Line(tr!("Spell it")))?;
            if let Some(answer) = answer_in(&typed) {
                return Ok(answer);
            }
            self.context
                .ui
                .say(question.tone.only_spoken(question.text.clone()));
            self.context.ui.say(Tone::Advice.note(tr!(
                "Type the whole word. If you do not know it, type /giveup."
            )));
        }
    }

    fn show(&mut self, note: Note) {
        self.context
            .ui
            .show(Page::of_notes(&self.title, vec![note]));
    }

    fn praise(&mut self, word: &str) {
        self.context
            .ui
            .say(Tone::Good.spelling(word, |word| tr!("Right! It is {word}.", word)));
    }

    fn correct(&mut self, typed: &str, word: &str) -> Result<(), Exit> {
        let verdict = |as_told: fn(&str) -> String| match typed {
            "" => tr!("Wrong. It is {word}.", word = as_told(word)),
            _ => tr!(
                "Wrong. You typed {typed}. It is {word}.",
                typed = as_told(typed),
                word = as_told(word)
            ),
        };
        self.context.ui.say(
            Tone::Bad
                .note(verdict(str::to_owned))
                .or_spoken(verdict(spelled)),
        );
        let page = Page {
            rows: if typed.is_empty() {
                Vec::new()
            } else {
                difference(typed, word)
            },
            spoken: Some(Vec::new()),
            ..Page::default()
        };
        self.context.ui.pause(page, tr!("Enter to go on"))
    }
}

/// Giving up is an empty answer. An empty line, or any other command, is no answer at all.
fn answer_in(typed: &str) -> Option<String> {
    match Input::command(typed) {
        Some(Input::Move(Move::GiveUp)) => Some(String::new()),
        Some(_) => None,
        None => Some(excerpt(typed, MAX_LENGTH + 20)).filter(|answer| !answer.is_empty()),
    }
}

/// One above the other, with a mark under each place where they differ.
fn difference(typed: &str, word: &str) -> Vec<String> {
    let labels = [tr!("You typed"), tr!("It is spelled"), String::new()];
    let indent = width_of(&labels[0]).max(width_of(&labels[1])) + 3;
    let mut rows = labels.map(|label| padded(&label, indent));
    let pairs = marking::aligned(typed, word);
    let gap = usize::from(pairs.len() <= MOST_SPACED);
    for [ours, theirs] in pairs {
        let mark = if identity(ours) == identity(theirs) {
            ""
        } else {
            "^"
        };
        let width = width_of(ours).max(width_of(theirs)).max(1) + gap;
        for (row, cell) in rows.iter_mut().zip([ours, theirs, mark]) {
            *row += &padded(cell, width);
        }
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}
