//! A display that a test answers. It writes what plain mode would, and waits for the test's next step.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};

use crate::rules::Board;
use crate::ui::{
    Checklist, Exit, Heading, Menu, Note, Page, Plain, Question, Streams, Style, Terminal, Ui,
};

/// What the game is waiting at.
#[derive(Debug)]
pub enum Prompt {
    Line,
    /// With the names of its items.
    Menu(Vec<String>),
    Checklist(Vec<String>),
}

pub enum Answer {
    Line(String),
    Item(Option<usize>),
    /// The places whose ticks change.
    Switch(Vec<usize>),
}

/// Text that the game writes and the test reads.
#[derive(Clone, Default)]
pub struct Written(Arc<Mutex<Vec<u8>>>);

impl Written {
    pub fn text(&self) -> String {
        String::from_utf8(self.0.lock().unwrap().clone()).unwrap()
    }
}

impl Write for Written {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone)]
pub struct ScriptedTerminal {
    pub output: Written,
    pub errors: Written,
    pub prompts: Sender<Prompt>,
    pub answers: Arc<Mutex<Receiver<Answer>>>,
}

impl Terminal for ScriptedTerminal {
    fn streams(&self) -> Streams {
        Streams {
            input: Box::new(io::empty()),
            output: Box::new(self.output.clone()),
            errors: Box::new(self.errors.clone()),
            is_input_a_terminal: false,
            is_output_a_terminal: false,
        }
    }

    fn has_a_screen(&self) -> bool {
        true
    }

    fn open(&self, style: Style) -> io::Result<Box<dyn Ui>> {
        let lines = Plain::new(style, self.streams());
        Ok(Box::new(Scripted {
            lines,
            terminal: self.clone(),
        }))
    }
}

struct Scripted {
    lines: Plain,
    terminal: ScriptedTerminal,
}

impl Scripted {
    /// `None` once the test has no more to say.
    fn wait_at(&mut self, prompt: Prompt) -> Option<Answer> {
        self.lines.flush().unwrap();
        self.terminal.prompts.send(prompt).ok()?;
        self.terminal.answers.lock().unwrap().recv().ok()
    }
}

impl Ui for Scripted {
    fn read(
        &mut self,
        question: &Question,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Option<String>> {
        meanwhile();
        self.lines.show_question(question);
        match self.wait_at(Prompt::Line) {
            Some(Answer::Line(line)) => Ok(Some(line)),
            _ => Ok(None),
        }
    }

    fn choose(&mut self, menu: &Menu) -> Result<Option<usize>, Exit> {
        self.lines.show_menu(menu);
        let names = menu.items.iter().map(|item| item.name.clone());
        match self.wait_at(Prompt::Menu(names.collect())) {
            Some(Answer::Item(place)) => Ok(place),
            _ => Err(Exit::Quit),
        }
    }

    fn tick(&mut self, mut checklist: Checklist) -> Result<Option<Vec<bool>>, Exit> {
        self.lines.show_checklist(&checklist);
        let names = checklist.items.iter().map(|item| item.name.clone());
        let Some(Answer::Switch(places)) = self.wait_at(Prompt::Checklist(names.collect())) else {
            return Err(Exit::Quit);
        };
        for place in places {
            checklist.ticks[place] ^= true;
        }
        Ok(Some(checklist.ticks))
    }

    fn look_and_cover(&mut self, page: Page) -> Result<String, Exit> {
        self.show(page);
        Ok(String::new())
    }

    fn restyle(&mut self, style: Style) -> bool {
        self.lines.restyle(style);
        true
    }

    fn begin(&mut self, board: &Board, heading: &Heading) {
        self.lines.begin(board, heading);
    }

    fn render(&mut self, board: Board) {
        self.lines.render(board);
    }

    fn end(&mut self, board: Board, result: Vec<Note>) {
        self.lines.end(board, result);
    }

    fn show(&mut self, page: Page) {
        self.lines.show(page);
    }

    fn pause(&mut self, page: Page, prompt: String) -> Result<(), Exit> {
        self.lines.pause(page, prompt)
    }

    fn say(&mut self, note: Note) {
        self.lines.say(note);
    }

    fn close(&mut self, recap: Vec<Note>, farewell: Vec<Note>) -> io::Result<()> {
        self.lines.close(recap, farewell)
    }
}
