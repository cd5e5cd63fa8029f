//! The full-screen game: console draws and dialoguer asks, both on one `Term`.

use std::io::{self, IsTerminal};

use console::Term;
use dialoguer::theme::Theme;
use dialoguer::{Input, Password, Select};

use super::art::{self, Art};
use super::keys::{self, Press};
use super::look::{Look, speaks_utf8};
use super::screen::{Detail, Screen, side_by_side, wrapped};
use super::{Note, Page, Question, Tone, Ui, text, tty};
use crate::rules::Board;

/// Rows and columns. Anything smaller is better served by plain mode.
const SMALLEST: (u16, u16) = (8, 24);
/// Room to type in, beside a prompt.
const TYPING_ROOM: usize = 12;
/// Notes no longer than this are not worth a screen and an Enter of their own.
const BRIEF_NOTE: usize = 80;

pub struct Terminal {
    term: Term,
    rows: usize,
    columns: usize,
    guard: Option<tty::Guard>,
    look: Look,
    art: Art,
    single_keys: bool,
    view: View,
    progress: Option<String>,
    /// Shown with the next question.
    notes: Vec<Note>,
}

enum View {
    Round(Board, Vec<Note>),
    Page(Page),
}

impl Terminal {
    pub fn is_possible() -> bool {
        let (rows, columns) = Term::stdout().size();
        let is_attended = io::stdin().is_terminal() && io::stdout().is_terminal();
        is_attended && !console::is_dumb() && rows >= SMALLEST.0 && columns >= SMALLEST.1
    }

    pub fn open(art: Art, single_keys: bool) -> io::Result<Self> {
        Ok(Self {
            term: Term::buffered_stdout(),
            rows: 0,
            columns: 0,
            guard: Some(tty::Guard::full_screen()?),
            look: Look {
                utf8: speaks_utf8(),
            },
            art,
            single_keys,
            view: View::Page(Page::default()),
            progress: None,
            notes: Vec::new(),
        })
    }

    /// Done before every question, which is all that a resize needs.
    fn measure(&mut self) {
        let (rows, columns) = self.term.size();
        (self.rows, self.columns) = (rows.into(), columns.into());
    }

    fn screen(&self) -> Screen {
        let width = self.columns.saturating_sub(2);
        Screen {
            look: self.look,
            art: self.art,
            width: width.max(4),
        }
    }

    /// The rows above the prompt. One more is spared, or Enter would scroll the screen.
    fn height(&self) -> usize {
        self.rows.saturating_sub(2).max(1)
    }

    /// Writes over the last frame, since clearing the screen first would flicker.
    fn draw(&self, lines: &[String]) -> io::Result<()> {
        for (row, line) in lines.iter().enumerate() {
            self.term.move_cursor_to(0, row)?;
            self.term.write_str(&format!(" {line}\x1b[K"))?;
        }
        self.term.move_cursor_to(0, lines.len())?;
        self.term.clear_to_end_of_screen()
    }

    /// The most detailed layout that fits; if none does, the least.
    fn frame(&self, notes: &[Note]) -> Vec<String> {
        let screen = self.screen();
        let below = |notes: &[Note]| -> Vec<String> {
            notes.iter().flat_map(|note| screen.note(note)).collect()
        };
        let (board, result) = match &self.view {
            View::Page(page) => return [screen.page(page, self.height()), below(notes)].concat(),
            View::Round(board, result) => (board, result),
        };
        let mut messages = [below(result), below(notes)].concat();
        // An empty row in place of a message keeps the prompt from hopping about.
        messages.resize(messages.len().max(1), String::new());
        let mut lines = Vec::new();
        for detail in [Detail::Picture, Detail::Boxed, Detail::Bare] {
            lines = [
                screen.round(board, self.progress.as_deref(), detail),
                messages.clone(),
            ]
            .concat();
            if lines.len() <= self.height() {
                break;
            }
        }
        lines
    }

    /// Notes that cannot share the screen with a round go first, so that the word ends up in sight.
    fn redraw(&mut self, prompt_lines: Vec<Note>) -> io::Result<()> {
        let notes = std::mem::take(&mut self.notes);
        let mut lines = self.frame(&[&notes[..], &prompt_lines].concat());
        let height = self.height();
        if lines.len() > height && matches!(self.view, View::Round(..)) {
            if notes.iter().map(|note| note.text.len()).sum::<usize>() > BRIEF_NOTE {
                let screen = self.screen();
                let notes: Vec<String> = notes.iter().flat_map(|note| screen.note(note)).collect();
                notes
                    .chunks(height)
                    .try_for_each(|chunk| self.pause_on(chunk))?;
                lines = self.frame(&prompt_lines);
            }
            // The title goes first, and then whatever is at the bottom.
            lines.drain(..usize::from(lines.len() > height));
            lines.truncate(height);
        }
        while lines.len() > height {
            let rest = lines.split_off(height);
            self.pause_on(&std::mem::replace(&mut lines, rest))?;
        }
        self.draw(&lines)
    }

    fn pause_on(&self, lines: &[String]) -> io::Result<()> {
        self.draw(lines)?;
        self.read_line(text::MORE).map(drop)
    }

    fn read_line(&self, prompt: &str) -> io::Result<String> {
        let input = Input::with_theme(&self.look).with_prompt(prompt);
        // Unlike `interact_text_on`, this rubs out wide characters cleanly.
        Ok(input
            .allow_empty(true)
            .report(false)
            .interact_on(&self.term)?)
    }

    fn read_secret(&self, prompt: &str) -> io::Result<String> {
        let password = Password::with_theme(&self.look)
            .with_prompt(prompt)
            .with_mask('*');
        Ok(password
            .allow_empty_password(true)
            .report(false)
            .interact_on(&self.term)?)
    }

    /// One key is the answer, but `/` and, at a guess, Enter open the ordinary prompt.
    fn read_key(&mut self, question: &Question, prompt: &str) -> io::Result<Option<String>> {
        let mut shown = String::new();
        self.look
            .format_input_prompt(&mut shown, prompt, None)
            .map_err(io::Error::other)?;
        self.term.write_str(&shown)?;
        self.term.flush()?;
        let press = keys::read(&self.term)?;
        self.term.clear_line()?;
        Ok(match press {
            Press::Character('/') => Some(format!(
                "/{}",
                self.read_line(text::COMMAND)?.trim_start_matches('/')
            )),
            Press::Character(typed) => Some(typed.into()),
            Press::Enter if matches!(question, Question::Guess) => {
                Some(self.read_line(text::WORD_OR_COMMAND)?)
            }
            Press::Enter => Some(String::new()),
            Press::End => None,
            Press::Suspend => {
                self.guard = None;
                tty::suspend()?;
                self.guard = Some(tty::Guard::full_screen()?);
                return self.ask(question);
            }
        })
    }

    /// The start screen: the snowman and how to play, as far as there is room above the menu.
    pub fn choose_at_start(&mut self, items: &[(String, &str)]) -> io::Result<Option<usize>> {
        self.measure();
        let screen = self.screen();
        let room = (self.height() + 1).saturating_sub(items.len());
        let welcome = |width| {
            let how = text::HOW_TO_PLAY
                .iter()
                .flat_map(|line| wrapped(line, width));
            [screen.heading(text::WELCOME), String::new()]
                .into_iter()
                .chain(how)
                .collect::<Vec<_>>()
        };
        let with_picture = screen
            .has_room_for_picture()
            .then(|| side_by_side(Art::cover(), welcome(screen.width - art::WIDTH - 2)));
        let mut choices = with_picture.into_iter().chain([welcome(screen.width)]);
        let mut above = choices
            .find(|lines| lines.len() <= room)
            .unwrap_or_else(|| {
                [
                    vec![screen.heading(text::WELCOME)],
                    wrapped(text::HOW_TO_PLAY[0], screen.width),
                ]
                .concat()
            });
        above.resize(above.len() + usize::from(above.len() < room), String::new());
        self.select(&above, items, 0)
    }

    /// Each item is a name and what it means. `None` is Escape.
    pub fn choose(
        &mut self,
        title: &str,
        items: &[(String, &str)],
        selected: usize,
    ) -> io::Result<Option<usize>> {
        self.measure();
        self.select(
            &[self.screen().heading(title), String::new()],
            items,
            selected,
        )
    }

    fn select(
        &self,
        above: &[String],
        items: &[(String, &str)],
        selected: usize,
    ) -> io::Result<Option<usize>> {
        // dialoguer panics in a window that has shrunk this far.
        if self.rows < 3 {
            return Ok(Some(selected));
        }
        let above = &above[..above.len().min(self.height().saturating_sub(3))];
        self.draw(above)?;
        let labels = items
            .iter()
            .map(|(name, meaning)| self.label(name, meaning));
        let mut menu = Select::with_theme(&self.look)
            .items(labels)
            .default(selected)
            .report(false);
        let room = self.height() + 1 - above.len();
        if items.len() > room {
            menu = menu.with_prompt(text::CHOOSE).max_length(room - 1);
        }
        Ok(menu.interact_on_opt(&self.term)?)
    }

    /// dialoguer measures items in bytes, and rubs out the lines above one that seems too long.
    fn label(&self, name: &str, meaning: &str) -> String {
        let room = self.screen().width - 3;
        let mut label = if room >= 70 {
            format!("{name:26}  {meaning}")
        } else {
            name.to_owned()
        };
        label.truncate(label.trim_end().len());
        while label.len() > room {
            label.pop();
        }
        label
    }
}

impl Ui for Terminal {
    fn begin(&mut self, _: &Board, progress: Option<String>) {
        self.progress = progress;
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

    fn say(&mut self, note: Note) {
        if note.tone != Tone::Clue {
            self.notes.push(note);
        }
    }

    fn ask(&mut self, question: &Question) -> io::Result<Option<String>> {
        tty::check_signals()?;
        self.measure();
        let wording = text::prompt(question, self.single_keys);
        // Only the last line of a question is its prompt, and only if that leaves room to type.
        let mut above: Vec<&str> = wording.lines().collect();
        let room = self.screen().width.saturating_sub(TYPING_ROOM);
        let prompt = above
            .pop_if(|last| console::measure_text_width(last) <= room)
            .unwrap_or("");
        self.redraw(
            above
                .into_iter()
                .map(|line| Tone::Plain.note(line))
                .collect(),
        )?;
        let answer = match question {
            Question::Secret(_) => Some(self.read_secret(prompt)?),
            Question::Guess | Question::Again(_) if self.single_keys => {
                self.read_key(question, prompt)?
            }
            _ => Some(self.read_line(prompt)?),
        };
        let enter_means_yes = matches!(question, Question::Again(_));
        Ok(answer.map(|answer| {
            if enter_means_yes && answer.is_empty() {
                "y".into()
            } else {
                answer
            }
        }))
    }

    fn close(&mut self, recap: Vec<Note>, farewell: Vec<Note>) -> io::Result<()> {
        self.term.flush()?;
        self.guard = None;
        self.measure();
        let warnings = self.notes.iter().filter(|note| note.tone == Tone::Warning);
        for note in warnings.chain(&recap).chain(&farewell) {
            match note.tone {
                Tone::Share => self.term.write_line(&note.text)?,
                _ => self.term.write_line(&self.screen().note(note).join("\n"))?,
            }
        }
        self.term.flush()
    }
}
