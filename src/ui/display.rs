//! What the game asks of a display, and the ways in which a player leaves it.

use std::io::{self, IsTerminal};

use console::Term;

use super::{Art, Checklist, Heading, Menu, Note, Page, Question, Tone, command_in, tty};
use crate::failure::Failure;
use crate::language::{Command, tr};
use crate::rules::Board;

/// Rows and columns. Anything smaller is better served by plain mode.
const SMALLEST: (u16, u16) = (8, 24);

/// Output is gathered, and written when a question is asked or the game closes.
pub trait Ui {
    /// A round starts.
    fn begin(&mut self, board: &Board, heading: &Heading);

    fn render(&mut self, board: Board);

    /// A round is over, and `result` stays with it until the next one.
    fn end(&mut self, board: Board, result: Vec<Note>);

    /// Something to read, in place of the board.
    fn show(&mut self, page: Page);

    /// Shows a page, and does not go on before the player can have read it.
    fn pause(&mut self, page: Page, prompt: String) -> Result<(), Exit>;

    fn say(&mut self, note: Note);

    /// `None` when there is no more input. Slow work goes in `meanwhile`, which the full screen
    /// calls once it is drawn, and perhaps again.
    fn read(
        &mut self,
        question: &Question,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Option<String>>;

    /// The place of the chosen item, or `None` to go back.
    fn choose(&mut self, menu: &Menu) -> Result<Option<usize>, Exit>;

    /// The ticks as the player leaves them, or `None` to go back with no change.
    fn tick(&mut self, checklist: Checklist) -> Result<Option<Vec<bool>>, Exit>;

    /// Says whether this display can take that style.
    fn restyle(&mut self, style: Style) -> bool;

    /// Shows a word to be written from memory, and takes it away again. Returns what a script
    /// answered at once, if anything.
    fn look_and_cover(&mut self, page: Page) -> Result<String, Exit>;

    /// Leaves `farewell` to be read after the game, below `recap` unless that is still there.
    fn close(&mut self, recap: Vec<Note>, farewell: Vec<Note>) -> io::Result<()>;

    fn tell(&mut self, page: Page) -> Result<(), Exit> {
        self.pause(page, tr!("Enter to go back"))
    }

    /// An answer, unless the player leaves.
    fn ask(&mut self, question: &Question) -> Result<String, Exit> {
        self.ask_while(question, &mut || ())
    }

    fn ask_while(
        &mut self,
        question: &Question,
        meanwhile: &mut dyn FnMut(),
    ) -> Result<String, Exit> {
        Exit::unless_leaving(self.read(question, meanwhile)?.ok_or(Exit::Quit)?)
    }

    /// Whether it is the full screen, and not lines.
    fn is_a_screen(&self) -> bool {
        false
    }

    /// Whether it is worded for a screen reader.
    fn has_a_listener(&self) -> bool {
        false
    }

    /// Shows the board and these words at once, since the next question will be a moment in coming.
    fn show_busy(&mut self, _words: &str) -> io::Result<()> {
        Ok(())
    }

    /// Says all of `notes`, unless they would crowd out the board. Then `brief` has to do.
    fn say_if_room(&mut self, notes: Vec<Note>, _brief: Option<Note>) {
        self.say_all(notes);
    }

    fn advise(&mut self, advice: String) {
        self.say(Tone::Advice.note(advice));
    }

    fn say_all(&mut self, notes: Vec<Note>) {
        for note in notes {
            self.say(note);
        }
    }
}

/// How the player wants to see and type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub art: Art,
    pub single_keys: bool,
    pub plain: bool,
    pub screen_reader: bool,
    pub is_animated: bool,
    /// Without symbols, everything but big letters is drawn in ASCII.
    pub has_symbols: bool,
    /// Without block characters, there are no big letters.
    pub has_blocks: bool,
}

impl Style {
    pub(super) fn is_full_screen(self) -> bool {
        let is_a_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        if self.plain || self.screen_reader || !is_a_terminal || console::is_dumb() {
            return false;
        }
        let (rows, columns) = Term::stdout().size();
        rows >= SMALLEST.0 && columns >= SMALLEST.1 && tty::enable_escape_codes()
    }
}

/// What cuts a question short: the player leaves, or something fails. Any question can end in one,
/// so it travels by `?`.
#[derive(Debug)]
pub enum Exit {
    /// `/menu`.
    Menu,
    /// `/quit`, or the end of the input.
    Quit,
    Failed(Failure),
}

/// Where the player goes once something is done.
#[derive(Debug)]
pub enum Next {
    /// The player goes back to the menu that they came from.
    Back,
    /// The player goes to the home menu.
    Menu,
    /// The player goes to the teacher's page, by way of the PIN.
    Teacher,
    Quit,
    /// There is nothing to play, and this page is all there is to say.
    Page(Page),
}

impl Exit {
    /// Leaving is one of the ordinary ways for a game or a menu to end.
    pub fn into_next(self) -> Result<Next, Failure> {
        match self {
            Self::Menu => Ok(Next::Menu),
            Self::Quit => Ok(Next::Quit),
            Self::Failed(failure) => Err(failure),
        }
    }

    pub fn unless_leaving(line: String) -> Result<String, Self> {
        match command_in(&line) {
            Some(Command::Menu) => Err(Self::Menu),
            Some(Command::Quit) => Err(Self::Quit),
            _ => Ok(line),
        }
    }
}

impl<T: Into<Failure>> From<T> for Exit {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}
