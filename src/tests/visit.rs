//! One run of the program, which a test takes a step at a time.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use tempfile::TempDir;

use super::scripted::{Answer, Prompt, ScriptedTerminal, Written};
use crate::environment::Environment;
use crate::{Failure, cli};

/// The person leaves when this is dropped.
pub struct Visit {
    /// All that has been written so far.
    pub out: String,
    pub err: String,
    written: [Written; 2],
    /// `None` once the program has ended.
    prompt: Option<Prompt>,
    prompts: Receiver<Prompt>,
    answers: Option<Sender<Answer>>,
    program: Option<JoinHandle<Result<(), Failure>>>,
    failure: Option<Failure>,
    /// It must outlast the visit.
    _folder: Arc<TempDir>,
}

impl Visit {
    pub fn start(arguments: &str, environment: Environment, folder: Arc<TempDir>) -> Self {
        let arguments = shlex::split(&format!("snowman {arguments}")).unwrap();
        let arguments = arguments.into_iter().map(Into::into).collect();
        let (prompt_sender, prompts) = mpsc::channel();
        let (answers, answer_receiver) = mpsc::channel();
        let written = [Written::default(), Written::default()];
        let terminal = ScriptedTerminal {
            output: written[0].clone(),
            errors: written[1].clone(),
            prompts: prompt_sender,
            answers: Arc::new(Mutex::new(answer_receiver)),
        };
        let mut visit = Self {
            out: String::new(),
            err: String::new(),
            written,
            prompt: None,
            prompts,
            answers: Some(answers),
            program: Some(thread::spawn(move || {
                cli::run(arguments, environment, &terminal)
            })),
            failure: None,
            _folder: folder,
        };
        visit.wait();
        visit
    }

    /// Until the program asks for something, or ends.
    fn wait(&mut self) {
        self.prompt = self.prompts.recv().ok();
        if let Some(program) = self.program.take_if(|_| self.prompt.is_none()) {
            self.failure = program.join().unwrap().err();
        }
        [self.out, self.err] = self.written.each_ref().map(Written::text);
    }

    fn answer(mut self, answer: Answer) -> Self {
        self.answers.as_ref().unwrap().send(answer).unwrap();
        self.wait();
        self
    }

    #[track_caller]
    fn cannot(&self, step: &str) -> ! {
        panic!(
            "cannot {step} at {:?} ({:?}), after:\n{}",
            self.prompt, self.failure, self.out
        )
    }

    /// The names of the items of the menu that is open.
    #[track_caller]
    pub fn menu(&self) -> &[String] {
        match &self.prompt {
            Some(Prompt::Menu(names)) => names,
            _ => self.cannot("read a menu"),
        }
    }

    pub fn offers(&self, name: &str) -> bool {
        matches!(&self.prompt, Some(Prompt::Menu(names)) if names.iter().any(|each| each == name))
    }

    #[track_caller]
    pub fn choose(self, name: &str) -> Self {
        match self.menu().iter().position(|each| each == name) {
            Some(place) => self.answer(Answer::Item(Some(place))),
            None => self.cannot(&format!("choose {name:?}")),
        }
    }

    /// For items that have one name. They are counted from 1.
    #[track_caller]
    pub fn choose_number(self, number: usize) -> Self {
        assert!(number <= self.menu().len());
        self.answer(Answer::Item(Some(number - 1)))
    }

    /// Escape at a menu, or Enter alone at a question.
    #[track_caller]
    pub fn go_back(self) -> Self {
        match self.prompt {
            Some(Prompt::Menu(_)) => self.answer(Answer::Item(None)),
            _ => self.types(""),
        }
    }

    #[track_caller]
    pub fn types(self, line: &str) -> Self {
        match self.prompt {
            Some(Prompt::Line) => self.answer(Answer::Line(line.into())),
            _ => self.cannot(&format!("type {line:?}")),
        }
    }

    #[track_caller]
    pub fn types_each(mut self, lines: &[impl AsRef<str>]) -> Self {
        for line in lines {
            self = self.types(line.as_ref());
        }
        self
    }

    /// Tries so many new letters that are not in the word.
    pub fn misses(mut self, count: usize, word: &str) -> Self {
        let tried = self.after("Tried: ").pop().unwrap_or_default();
        let letters = ('a'..='z')
            .rev()
            .filter(|&each| !word.to_lowercase().contains(each) && !tried.contains(each));
        for letter in letters.take(count) {
            self = self.types(&letter.to_string());
        }
        self
    }

    /// Ticks or unticks these in a checklist, and is done with it.
    #[track_caller]
    pub fn switch(self, wanted: &[&str]) -> Self {
        let Some(Prompt::Checklist(names)) = &self.prompt else {
            self.cannot("tick");
        };
        let place = |name: &&str| names.iter().position(|each| each == name);
        match wanted.iter().map(place).collect() {
            Some(places) => self.answer(Answer::Switch(places)),
            None => self.cannot(&format!("tick {wanted:?}")),
        }
    }

    pub fn leave(mut self) -> Self {
        self.end_the_input();
        self
    }

    fn end_the_input(&mut self) {
        self.answers = None;
        while self.prompt.is_some() {
            self.wait();
        }
    }

    /// Asserts that nothing has failed, and that the output has these in this order.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        assert!(self.failure.is_none(), "{:?}", self.failure);
        let mut rest = self.out.as_str();
        for part in parts {
            match rest.split_once(part) {
                Some((_, after)) => rest = after,
                None => panic!("no {part:?} in its place in:\n{}", self.out),
            }
        }
        self
    }

    #[track_caller]
    pub fn never_says(self, parts: &[&str]) -> Self {
        assert!(self.failure.is_none(), "{:?}", self.failure);
        for part in parts {
            assert!(!self.out.contains(part), "{part:?} is in:\n{}", self.out);
        }
        self
    }

    #[track_caller]
    pub fn fails(self, status: u8, cause: &str) -> Self {
        let failure = self.failure.as_ref().expect("a failure");
        let message = failure.message().unwrap_or_default();
        assert!(
            failure.exit_status() == status && message.contains(cause),
            "{message}"
        );
        self
    }

    /// The rest of each line that starts with `start`.
    pub fn after(&self, start: &str) -> Vec<String> {
        let rests = self.out.lines().filter_map(|line| line.strip_prefix(start));
        rests.map(String::from).collect()
    }

    /// The word of each round that has ended.
    pub fn answers(&self) -> Vec<String> {
        let word_in = |line: &str| {
            let result = line
                .strip_prefix("You win! ")
                .or(line.strip_prefix("You lose. "))?;
            Some(
                result
                    .strip_prefix("The word was ")?
                    .strip_suffix('.')?
                    .to_owned(),
            )
        };
        self.out.lines().filter_map(word_in).collect()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.end_the_input();
        }
    }
}
