//! The full-screen game: console draws, and `prompts` and `select` ask.

use std::io;

use console::Term;

use super::keyboard::keys::{Keyboard, Press};
use super::keyboard::{prompts, select};
use super::screen::canvas::Canvas;
use super::screen::color::{self, Row, width_of};
use super::screen::frame::{Frame, View};
use super::screen::round::Screen;
use super::screen::theme::{ScreenTheme, supports_utf8, wants_color};
use super::{Exit, Heading, Menu, Note, Page, Question, Style, Tone, Ui, sentences, tty};
use crate::language::tr;
use crate::rules::Board;

/// Room to type in, beside a prompt.
const TYPING_ROOM: usize = 8;
/// The fewest rows in which a menu can be used.
const MENU_ROOM: usize = 4;

pub struct FullScreen {
    term: Term,
    keyboard: Keyboard,
    marks_pastes: bool,
    canvas: Canvas,
    /// Taken at the first frame, so that an error before it needs no screen.
    guard: Option<tty::Guard>,
    theme: ScreenTheme,
    style: Style,
    view: View,
    heading: Heading,
    /// Shown with the next question.
    notes: Vec<Note>,
}

impl FullScreen {
    pub fn new(style: Style) -> Self {
        console::set_colors_enabled(wants_color());
        Self {
            keyboard: Keyboard::default(),
            marks_pastes: false,
            term: Term::buffered_stdout(),
            canvas: Canvas::default(),
            guard: None,
            theme: ScreenTheme {
                utf8: supports_utf8(),
                margin: 0,
            },
            style,
            view: View::Page(Page::default()),
            heading: Heading::default(),
            notes: Vec::new(),
        }
    }

    /// Done before every question, since a handler for resizes would interrupt dialoguer.
    fn read_size(&mut self) {
        self.canvas.set_window(self.term.size());
        self.theme.margin = self.canvas.margins().1;
    }

    fn screen(&self) -> Screen {
        let width = self.canvas.columns().saturating_sub(2);
        Screen {
            theme: self.theme,
            art: self.style.art,
            width: width.max(4),
        }
    }

    /// The rows above the prompt. One more is spared, or Enter would scroll the screen.
    fn height(&self) -> usize {
        self.canvas.rows().saturating_sub(2).max(1)
    }

    fn draw(&mut self, rows: Vec<Row>) -> io::Result<()> {
        if self.guard.is_none() {
            self.guard = Some(tty::Guard::full_screen()?);
            self.canvas.forget();
        }
        self.term.write_str(&self.canvas.draw(rows))
    }

    fn redraw(&mut self, question: &str) -> io::Result<()> {
        let notes = std::mem::take(&mut self.notes);
        let frame = Frame {
            screen: self.screen(),
            height: self.height(),
            heading: &self.heading,
            question,
        };
        let mut screenfuls = frame.screenfuls(&self.view, &notes);
        let last = screenfuls.pop().unwrap_or_default();
        for screenful in screenfuls {
            self.draw(screenful)?;
            self.read_line(&tr!("Enter to go on"))?;
        }
        self.draw(last)
    }

    /// On only for our own prompts, since dialoguer would take the marks for typing.
    fn mark_pastes(&mut self, is_on: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.marks_pastes, is_on) != is_on && tty::MARKS_PASTES {
            self.term
                .write_str(if is_on { "\x1b[?2004h" } else { "\x1b[?2004l" })?;
        }
        Ok(())
    }

    fn hand_over_to_dialoguer(&mut self) -> io::Result<()> {
        self.keyboard.forget();
        self.mark_pastes(false)?;
        self.term.flush()
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<String> {
        self.hand_over_to_dialoguer()?;
        let line = prompts::line(self.theme, prompt)?;
        // Enter alone mends a screen that something else has spoiled.
        if tty::prompt_may_have_wrapped() || line.is_empty() {
            self.canvas.forget();
        }
        Ok(line)
    }

    fn read_edited(&mut self, prompt: &str, is_masked: bool) -> io::Result<Option<String>> {
        self.mark_pastes(true)?;
        let prompt = self.theme.prompt(prompt);
        prompts::edited(&self.term, &mut self.keyboard, &prompt, is_masked)
    }

    /// One key is the answer, but `/` and, at a guess, Enter open the ordinary prompt.
    fn read_key(&mut self, question: &Question, prompt: &str) -> io::Result<Option<String>> {
        self.mark_pastes(true)?;
        self.term
            .write_str(&self.theme.prompt(prompt).to_string())?;
        self.term.flush()?;
        let is_a_guess = matches!(question, Question::Guess);
        let mut press = Press::Backspace;
        while matches!(press, Press::Backspace | Press::StartAgain) {
            press = match is_a_guess {
                true => self.keyboard.read_guess()?,
                false => self.keyboard.read()?,
            };
        }
        self.term.write_str("\r\x1b[2K")?;
        match press {
            Press::Character('/') => {
                let command = self.read_line(&tr!("Command /"))?;
                return Ok(Some(format!("/{}", command.trim_start_matches('/'))));
            }
            Press::Character(typed) => return Ok(Some(typed.into())),
            Press::Enter if is_a_guess => {
                return self.read_line(&tr!("Word or command")).map(Some);
            }
            Press::Enter => return Ok(Some(String::new())),
            Press::End => return Ok(None),
            Press::Suspend => {
                (self.guard, self.marks_pastes) = (None, false);
                tty::suspend()?;
            }
            _ => self.say(
                Tone::Advice.note(tr!("Pasting does not work here. Press one key at a time.")),
            ),
        }
        self.read(question)
    }

    /// What stands above a menu, in `room` rows if it can.
    fn above(&mut self, menu: &Menu, room: usize) -> Vec<Row> {
        let screen = self.screen();
        let notes = screen.notes(&std::mem::take(&mut self.notes));
        let room = room.saturating_sub(notes.len());
        let top = match &menu.page {
            Some(page) => screen.page_cut_to(page, room),
            None => screen.welcome(room),
        };
        [top, notes].concat()
    }
}

impl Ui for FullScreen {
    fn begin(&mut self, _: &Board, heading: &Heading) {
        self.heading = heading.clone();
        self.canvas.forget();
    }

    fn render(&mut self, board: Board) {
        self.view = View::Round(board, Vec::new());
    }

    /// The result says all that the last move's note would.
    fn end(&mut self, board: Board, result: Vec<Note>) {
        self.notes.retain(|note| note.tone == Tone::Warning);
        self.view = View::Round(board, result);
    }

    fn show(&mut self, page: Page) {
        self.view = View::Page(page);
    }

    fn tell(&mut self, page: Page) -> Result<(), Exit> {
        self.show(page);
        self.ask(&Question::Line(tr!("Enter to go back"))).map(drop)
    }

    fn choose(&mut self, menu: &Menu) -> Result<Option<usize>, Exit> {
        tty::check_signals()?;
        self.read_size();
        let rows = self.height() + 1;
        let mut above = self.above(menu, rows.saturating_sub(menu.items.len()));
        // What would leave the items no room is read first, a screenful at a time.
        while above.len() > rows.saturating_sub(MENU_ROOM).max(1) {
            let rest = above.split_off(above.len().min(self.height()));
            self.draw(std::mem::replace(&mut above, rest))?;
            self.read_line(&tr!("Enter to go on"))?;
        }
        let room = rows.saturating_sub(above.len()).max(2);
        self.draw(above)?;
        // A menu that changes its page can rub out the rows above it.
        self.canvas.forget();
        self.hand_over_to_dialoguer()?;
        Ok(select::run(self.theme, menu, room, self.canvas.columns())?)
    }

    fn restyle(&mut self, style: Style) {
        self.style = style;
    }

    fn say_if_room(&mut self, _: Vec<Note>, brief: Note) {
        self.say(brief);
    }

    fn say(&mut self, note: Note) {
        self.notes.push(note);
    }

    fn read(&mut self, question: &Question) -> io::Result<Option<String>> {
        tty::check_signals()?;
        self.read_size();
        let wording = &*sentences::prompt(question, self.style.single_keys);
        // Only the last line of a question is its prompt, and only if that leaves room to type.
        let (above, prompt) = match wording.rsplit_once('\n').unwrap_or(("", wording)) {
            (_, last) if width_of(last) + TYPING_ROOM > self.screen().width => (wording, ""),
            parts => parts,
        };
        self.redraw(above)?;
        let answer = match question {
            Question::Secret(_) => self.read_edited(prompt, true)?,
            Question::Lines(_) => self.read_edited(prompt, false)?,
            Question::Guess | Question::Again(_) if self.style.single_keys => {
                self.read_key(question, prompt)?
            }
            _ => Some(self.read_line(prompt)?),
        };
        match (question, answer.as_deref()) {
            (Question::Again(_), Some("")) => Ok(Some("y".into())),
            _ => Ok(answer),
        }
    }

    fn close(&mut self, recap: Vec<Note>, farewell: Vec<Note>) -> io::Result<()> {
        self.term.flush()?;
        self.guard = None;
        self.read_size();
        let warnings = self.notes.iter().filter(|note| note.tone == Tone::Warning);
        for note in warnings.chain(&recap).chain(&farewell) {
            let rows = match note.tone {
                Tone::Share => vec![color::PLAIN.on(&note.text)],
                _ => self.screen().note(note),
            };
            for row in rows {
                self.term.write_line(&row.to_string())?;
            }
        }
        self.term.flush()
    }
}
