//! A spelling test: each entry once, typed whole, with no letters given and one try.

use std::mem;

use super::result;
use crate::language::{Command, labeled, tr};
use crate::modes::Context;
use crate::rules::marking::Marking;
use crate::rules::text::excerpt;
use crate::rules::{Entry, Fit, MAX_LENGTH};
use crate::store::{Answer, Ask, Sitting};
use crate::ui::with_pauses;
use crate::ui::{Exit, Meaning, Note, Page, Question, Tone, interpret, replies, sentences};

pub struct SpellingTest<'a> {
    pub context: &'a mut Context,
    pub sitting: &'a mut Sitting,
    pub ask: Ask,
    /// The test is named after its list and its sheet.
    pub name: String,
    pub gives_a_mark: bool,
    /// Whether every answer so far is on the disk.
    pub is_saved: bool,
    /// On the full screen, the verdict on one word stands above the next, so that no Enter comes between them.
    pub last_verdict: Page,
}

impl SpellingTest<'_> {
    /// Each answer is saved before it is marked, so leaving early loses none.
    pub fn run(&mut self) -> Result<(), Exit> {
        for place in 0..self.sitting.answers.len() {
            if self.sitting.answers[place].typed.is_none() {
                let entry = self.sitting.answers[place].entry.clone();
                let typed = self.ask_for(&entry, place + 1)?;
                let verdict = self.mark(place, &typed);
                if self.gives_a_mark {
                    self.is_saved = self.context.store.save_sitting(self.sitting).is_ok();
                    self.context.show_warnings();
                }
                self.tell(verdict);
            }
        }
        match result::wrong_answers(self.sitting).filter(|_| self.holds_answers_back()) {
            Some(page) => self.context.ui.pause(page, tr!("Enter to go on")),
            None => Ok(()),
        }
    }

    /// A class that is writing to a voice must keep up with it, one line for each word.
    fn holds_answers_back(&self) -> bool {
        matches!(self.ask, Ask::Teacher | Ask::Voice) && self.context.has_a_person()
    }

    fn mark(&mut self, place: usize, typed: &str) -> Page {
        let (answers, marking) = (self.answers_to(place), self.marking());
        let spelled = answers.iter().find(|each| marking.is_right(typed, each));
        let answer = &mut self.sitting.answers[place];
        answer.typed = Some(typed.into());
        answer.was_marked_right = spelled.is_some();
        answer.is_accepted = self.context.store.is_accepted(&answer.place, typed);
        match spelled {
            Some(entry) => result::praise(&entry.text, marking),
            None if answer.is_accepted => result::praise(typed, marking),
            None => result::correction(typed, &answers[0].text, marking),
        }
    }

    fn tell(&mut self, mut verdict: Page) {
        if self.holds_answers_back() {
            return;
        }
        if self.context.ui.is_a_screen() {
            self.last_verdict = verdict;
        } else {
            self.context.ui.say_all(mem::take(&mut verdict.notes));
            self.context.ui.show(verdict);
        }
    }

    fn title(&self, number: usize) -> String {
        let total = self.sitting.answers.len();
        let title = if self.gives_a_mark {
            tr!("Spelling test, word {number} of {total}", number, total)
        } else {
            tr!("Practice test, word {number} of {total}", number, total)
        };
        let title = format!("{title} ({})", self.name);
        match self.context.store.player() {
            Some(player) => labeled(player.name(), &title),
            None => title,
        }
    }

    /// Makes a word's page. The verdict on the last word stands on top, unless it has been shown
    /// already.
    pub fn page(&mut self, title: String, notes: Vec<Note>) -> Page {
        let mut page = Page {
            title,
            ..mem::take(&mut self.last_verdict)
        };
        page.notes.extend(notes);
        page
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
        let mut typed = None;
        self.dictate(entry)?;
        let question = match self.ask {
            Ask::Teacher | Ask::Voice => listen(entry, number, total),
            Ask::Clue if !clue.is_empty() => sentences::clue(&clue, ""),
            // A word that was heard needs no covering, and is said again after Enter alone.
            Ask::Clue | Ask::Look if self.context.ui.has_a_listener() => {
                Tone::Advice.note(tr!("Your word is {word}.", word = entry.text))
            }
            Ask::Clue | Ask::Look => {
                typed = self.look_and_cover(self.title(number), entry)?;
                Tone::Plain.note(tr!("Now write it from memory."))
            }
        };
        if typed.is_none() {
            let page = self.page(self.title(number), vec![question.clone()]);
            self.context.ui.show(page);
            typed = Some(self.take_answer(entry, &question)?);
        }
        match typed.unwrap_or_default() {
            noun if !self.holds_answers_back()
                && self.marking().lacks_only_its_article(&noun, entry) =>
            {
                self.context.ui.advise(replies::needs_its_article());
                self.take_answer(entry, &question)
            }
            typed => Ok(typed),
        }
    }

    /// Dictates as a teacher does: the word, its sentence or clue, and the word again.
    fn dictate(&mut self, Entry { text, clue, .. }: &Entry) -> Result<(), Exit> {
        if self.ask == Ask::Voice {
            let dictation = with_pauses(&[text, clue, text]);
            self.context.speak(&dictation, self.sitting.language)?;
            self.context.ui.advise(tr!("Enter alone says it again."));
        }
        Ok(())
    }

    /// A script may answer at once.
    fn look_and_cover(&mut self, title: String, entry: &Entry) -> Result<Option<String>, Exit> {
        let word = &entry.text;
        let look = Tone::Advice.note(tr!("Look: {word}", word));

        let page = self.page(title, vec![look]);
        let typed = self.context.ui.look_and_cover(page)?;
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
        let typed = excerpt(line, 2 * MAX_LENGTH);
        let typed = self.sitting.language.alphabet.with_own_letters(&typed);
        match interpret(line, || self.fit(&typed, entry)) {
            Meaning::Command(Command::GiveUp) => Some(String::new()),
            Meaning::Answer if typed.contains(char::is_alphabetic) => Some(typed),
            _ => None,
        }
    }

    /// A test shows no blanks, so any word could be its answer.
    fn fit(&self, typed: &str, entry: &Entry) -> Fit {
        let marking = Marking {
            capitals_count: false,
        };
        let sharing_its_clue = self
            .sitting
            .answers
            .iter()
            .map(|answer| &answer.entry)
            .filter(|other| !entry.clue.is_empty() && other.clue == entry.clue);
        let is_right = sharing_its_clue
            .chain([entry])
            .any(|entry| marking.is_right(typed, entry));
        // A test that holds its answers back must not show that a word is wrong by refusing it.
        if is_right || self.holds_answers_back() && !typed.starts_with('/') {
            Fit::Right
        } else {
            Fit::Possible
        }
    }
}

fn listen(entry: &Entry, number: usize, total: usize) -> Note {
    let mut line = vec![tr!("Listen: Word {number} of {total}.", number, total)];
    line.extend(entry.example());
    Tone::Clue.note(line.join(" "))
}
