//! A spelling test: each entry once, typed whole, with no letters given and one try.

use crate::language::{command_named, labeled, tr};
use crate::modes::Context;
use crate::rules::marking::{Marking, aligned};
use crate::rules::text::{excerpt, identity};
use crate::rules::{Entry, Input, MAX_LENGTH, Move};
use crate::store::{Answer, Ask, Sitting};
use crate::ui::{
    Exit, Note, Page, Question, Tone, padded, replies, sentences, spelled, spelled_with_capitals,
    width_of,
};

/// Up to this many letters are shown with spaces between them.
const MOST_SPACED: usize = 18;

pub struct SpellingTest<'a> {
    pub context: &'a mut Context,
    pub sitting: &'a mut Sitting,
    pub ask: Ask,
    /// Whether every answer so far is on the disk.
    pub is_saved: bool,
}

impl SpellingTest<'_> {
    /// Each answer is saved before it is marked, so leaving early loses none.
    pub fn run(&mut self) -> Result<(), Exit> {
        for place in 0..self.sitting.answers.len() {
            if self.sitting.answers[place].typed.is_some() {
                continue;
            }
            let entry = self.sitting.answers[place].entry.clone();
            let typed = self.ask_for(&entry, place + 1)?;
            let answers = self.answers_to(place);
            let spelled = answers
                .iter()
                .find(|each| self.marking().is_right(&typed, each));
            let answer = &mut self.sitting.answers[place];
            (answer.typed, answer.was_marked_right) = (Some(typed.clone()), spelled.is_some());
            self.is_saved = self.context.store.save_sitting(self.sitting).is_ok();
            self.context.show_warnings();
            match spelled {
                Some(entry) => self.praise(&entry.text),
                None => self.correct(&typed, &answers[0].text)?,
            }
        }
        Ok(())
    }

    fn marking(&self) -> Marking {
        let capitals_count = self.sitting.capitals_count;
        Marking { capitals_count }
    }

    /// The word at this place comes first. A clue that two words share is answered by either, but
    /// each scores only once.
    fn answers_to(&self, place: usize) -> Vec<Entry> {
        let own = &self.sitting.answers[place].entry;
        if self.ask != Ask::Clue || own.masked_clue().is_empty() {
            return vec![own.clone()];
        }
        let answers = self.sitting.answers.iter();
        let sharing: Vec<&Answer> = answers.filter(|each| each.entry.clue == own.clue).collect();
        let mut left: Vec<Entry> = sharing.iter().map(|each| each.entry.clone()).collect();
        for earlier in sharing.iter().filter(|each| each.was_marked_right) {
            let is_spelled = |entry: &Entry| self.marking().is_right(earlier.typed(), entry);
            if let Some(scored) = left.iter().position(is_spelled) {
                left.remove(scored);
            }
        }
        left.sort_by_key(|entry| entry != own);
        left
    }

    fn ask_for(&mut self, entry: &Entry, number: usize) -> Result<String, Exit> {
        let clue = entry.masked_clue();
        let total = self.sitting.answers.len();
        let mut page = Page::titled(tr!(
            "Spelling test, word {number} of {total}",
            number,
            total
        ));
        if let Some(player) = self.context.store.player() {
            page.title = labeled(player.name(), &page.title);
        }
        let mut typed = None;
        self.dictate(entry)?;
        let question = match self.ask {
            Ask::Teacher | Ask::Voice => listen(entry, number, total),
            Ask::Clue if !clue.is_empty() => sentences::clue(&clue, ""),
            Ask::Clue | Ask::Look => {
                typed = self.look_and_cover(&page.title, entry)?;
                Tone::Plain.note(tr!("Now write it from memory."))
            }
        };
        page.notes.push(question.clone());
        if typed.is_none() {
            self.context.ui.show(page);
            typed = Some(self.take_answer(entry, &question)?);
        }
        match typed.unwrap_or_default() {
            noun if self.marking().lacks_only_its_article(&noun, entry) => {
                self.context.ui.advise(replies::needs_its_article());
                self.take_answer(entry, &question)
            }
            typed => Ok(typed),
        }
    }

    /// As a teacher does: the word, its sentence or clue, and the word again.
    fn dictate(&mut self, Entry { text, clue, .. }: &Entry) -> Result<(), Exit> {
        if self.ask == Ask::Voice {
            let sentence = [text, clue.trim_end_matches('.'), text].join(".\n");
            self.context
                .speak(&sentence.replace("\n.\n", "\n"), self.sitting.language)?;
            self.context.ui.advise(tr!("Enter alone says it again."));
        }
        Ok(())
    }

    /// A script may answer at once.
    fn look_and_cover(&mut self, title: &str, entry: &Entry) -> Result<Option<String>, Exit> {
        let word = &entry.text;
        let look = Tone::Advice.note(tr!("Look: {word}", word));
        let look = look.or_spoken(tr!("Your word is {word}.", word));
        let typed = self
            .context
            .ui
            .look_and_cover(Page::of_notes(title, vec![look]))?;
        Ok(self.answer_in(&typed, entry))
    }

    fn take_answer(&mut self, entry: &Entry, question: &Note) -> Result<String, Exit> {
        loop {
            let typed = self.context.ui.ask(&Question::Spelling)?;
            if let Some(answer) = self.answer_in(&typed, entry) {
                return Ok(answer);
            }
            self.dictate(entry)?;
            let advice = tr!("Type the whole word. If you do not know it, type /giveup.");
            self.context
                .ui
                .say(question.tone.only_spoken(question.text.clone()));
            self.context.ui.advise(advice);
        }
    }

    /// Giving up is an empty answer. A line with no letter, or any other command, is no answer.
    fn answer_in(&self, line: &str, entry: &Entry) -> Option<String> {
        if Input::command(line) == Some(Input::Move(Move::GiveUp)) {
            return Some(String::new());
        }
        let typed = excerpt(line, 2 * MAX_LENGTH);
        let is_a_command = typed.starts_with(['/', '?'])
            || ["help", "hint", "clue", "menu", "quit"]
                .contains(&command_named(&typed).unwrap_or(""));
        let is_an_answer = typed.contains(char::is_alphabetic) && !is_a_command
            || identity(&typed) == identity(&entry.text);
        is_an_answer.then(|| self.sitting.language.alphabet.with_own_letters(&typed))
    }

    fn praise(&mut self, word: &str) {
        let praise = |word: &str| tr!("Right! It is {word}.", word);
        let spoken = praise(&self.speller()(word));
        self.context
            .ui
            .say(Tone::Good.note(praise(word)).or_spoken(spoken));
    }

    fn speller(&self) -> fn(&str) -> String {
        if self.sitting.capitals_count {
            spelled_with_capitals
        } else {
            spelled
        }
    }

    fn correct(&mut self, typed: &str, word: &str) -> Result<(), Exit> {
        let verdict = |as_told: fn(&str) -> String| match (as_told(typed), as_told(word)) {
            (typed, word) if typed.is_empty() => tr!("Wrong. It is {word}.", word),
            (typed, word) => tr!("Wrong. You typed {typed}. It is {word}.", typed, word),
        };
        let note = Tone::Bad.note(verdict(str::to_owned));
        self.context.ui.say(note.or_spoken(verdict(self.speller())));
        let mut page = Page {
            spoken: Some(Vec::new()),
            ..Page::default()
        };
        if !typed.is_empty() {
            page.rows = difference(typed, word, self.marking());
        }
        self.context.ui.pause(page, tr!("Enter to go on"))
    }
}

fn listen(entry: &Entry, number: usize, total: usize) -> Note {
    let mut line = vec![tr!("Listen: Word {number} of {total}.", number, total)];
    line.extend(entry.example());
    Tone::Clue.note(line.join(" "))
}

/// One above the other, with a mark under each place where they differ.
fn difference(typed: &str, word: &str, marking: Marking) -> Vec<String> {
    let labels = [tr!("You typed"), tr!("It is spelled"), String::new()];
    let indent = width_of(&labels[0]).max(width_of(&labels[1])) + 3;
    let mut rows = labels.map(|label| padded(&label, indent));
    let pairs = aligned(typed, word);
    let gap = usize::from(pairs.len() <= MOST_SPACED);
    for [ours, theirs] in pairs {
        let is_alike = ours == theirs || ours.trim() != "" && marking.is_alike(ours, theirs);
        let mark = if is_alike { "" } else { "^" };
        let width = width_of(ours).max(width_of(theirs)).max(1) + gap;
        for (row, cell) in rows.iter_mut().zip([ours, theirs, mark]) {
            *row += &padded(cell, width);
        }
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}
