//! The full-screen game: console draws, and `prompts` and `select` ask.

use std::io;
use std::time::Duration;

use super::content::Typing;
use super::keyboard::keys::{Press, has_come};
use super::keyboard::long_menu::LongMenu;
use super::keyboard::prompts::{Prompter, Reply};
use super::keyboard::select::{Choice, Rows};
use super::screen::canvas::Canvas;
use super::screen::frame::{Frame, View};
use super::screen::round::Screen;
use super::screen::theme::{ScreenTheme, wants_color};
use super::screen::wrap::width_of;
use super::{
    Checklist, Exit, Heading, Menu, Note, Page, Question, Style, Tone, Ui, sentences, tty,
};
use crate::language::tr;
use crate::rules::Board;
use crate::ui::screen::art::{Art, STEPS};
use crate::ui::screen::stage::Stage;

/// Room to type in, beside a prompt.
const TYPING_ROOM: usize = 8;
/// The fewest rows in which a menu can be used.
const MENU_ROOM: usize = 4;
/// A menu with more items is a long one.
const SHORT_MENU: usize = 12;

/// How long each frame of an animation shows.
const FRAME: Duration = Duration::from_millis(140);
/// The terminal may need this core to show what was drawn, so slow work waits this long.
const TIME_TO_SHOW: Duration = Duration::from_millis(1);

/// What stands above a menu.
#[derive(Clone, Copy)]
enum Top<'a> {
    Page(&'a Page),
    Welcome { offers_speech: bool },
}

pub struct FullScreen {
    prompter: Prompter,
    canvas: Canvas,
    /// Taken at the first frame, so that an error before it needs no screen.
    guard: Option<tty::Guard>,
    theme: ScreenTheme,
    style: Style,
    view: View,
    heading: Heading,
    /// This is true if the latest round was at starter.
    is_for_a_child: bool,

    /// The frame to show next, while the round that has just ended is animated.
    step: Option<usize>,
    /// Shown with the next question.
    notes: Vec<Note>,
}

impl FullScreen {
    pub fn new(style: Style) -> Self {
        console::set_colors_enabled(wants_color());
        Self {
            prompter: Prompter::new(),
            canvas: Canvas::default(),
            guard: None,
            theme: ScreenTheme {
                has_symbols: style.has_symbols,
                margin: 0,
            },
            style,
            view: View::Page(Page::default()),
            heading: Heading::default(),
            is_for_a_child: false,

            step: None,
            notes: Vec::new(),
        }
    }

    fn measure_window(&mut self) {
        if tty::take_redraw() {
            self.canvas.forget();
        }
        let window = self.prompter.term.size();
        self.prompter.keyboard.window = window;
        self.canvas.set_window(window);
        self.canvas.set_stage(match &self.view {
            // When the computer guesses, each place needs its number under it.
            View::Round(board, _)
                if self.heading.can_be_big
                    && self.style.has_blocks
                    && !board.is_computers_turn() =>
            {
                Stage::for_big_letters(board, self.canvas.window())
            }
            _ => Stage::default(),
        });
        self.theme.margin = self.canvas.margins().1;
    }

    fn worded(&self, mut note: Note) -> Note {
        // A gallows makes no jokes. The evil snowman's numbers are news, whatever the picture.
        if note.tone == Tone::Speech && self.style.art != Art::Snowman && !self.heading.is_evil {
            note = Tone::Plain.note("");
        }
        note.worded_for_the_screen(self.is_for_a_child)
    }

    fn screen(&self) -> Screen {
        let width = self.canvas.columns().saturating_sub(2);
        Screen {
            theme: self.theme,
            art: self.style.art,
            width: width.max(4),
            has_big_letters: self.canvas.stage().has_big_letters,
        }
    }

    /// The rows above the prompt. One more is spared, or Enter would scroll the screen.
    fn height(&self) -> usize {
        self.canvas.rows().saturating_sub(2).max(1)
    }

    fn draw(&mut self, rows: Vec<String>) -> io::Result<()> {
        tty::check_signals()?;
        match &self.guard {
            Some(guard) => guard.renew()?,
            None => {
                self.guard = Some(tty::Guard::full_screen()?);
                self.canvas.forget();
            }
        }
        self.prompter.term.write_str(self.canvas.draw(rows))
    }

    fn screenfuls(&self, question: &str) -> Vec<Vec<String>> {
        let frame = Frame {
            screen: self.screen(),
            height: self.height(),
            heading: &self.heading,
            question,
            step: self.step,
        };
        frame.screenfuls(&self.view, &self.notes)
    }

    /// Draws the screen and asks, as often as it takes. `None` is Ctrl-D.
    fn draw_and_ask(
        &mut self,
        question: &Question,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Option<String>> {
        self.ignore_held_key(question);
        let mut screenfuls_read = 0;
        loop {
            self.measure_window();
            let wording = sentences::prompt(question, self.typing());
            let (above, prompt) = self.split(&wording);
            let mut screenfuls = self.screenfuls(above);
            let has_more = screenfuls_read + 1 < screenfuls.len();
            screenfuls.truncate(screenfuls_read + 1);
            self.draw(screenfuls.pop().unwrap_or_default())?;
            if self.step.is_some() {
                self.prompter.show(self.theme, prompt, question)?;
                self.wait_for_next_frame()?;
                continue;
            }
            let reply = if has_more {
                self.wait_for_enter()?
            } else {
                self.reply_to(question, prompt, meanwhile)?
            };
            match reply {
                Reply::Answer(_) if has_more => {
                    screenfuls_read += 1;
                    self.ignore_held_key(question);
                }
                Reply::Answer(answer) => return Ok(Some(answer)),
                Reply::End => return Ok(None),
                Reply::Suspend => self.suspend()?,
                Reply::Pasted => {
                    let advice = tr!("Pasting does not work here. Press one key at a time.");
                    self.notes = vec![Tone::Advice.note(advice)];
                }
                Reply::Escape if self.escape_leaves(question) => return Ok(Some("/menu".into())),
                Reply::Escape | Reply::Redraw => {}
            }
        }
    }

    /// A small child presses Escape by accident, so it does not take her out of the game.
    fn escape_leaves(&self, question: &Question) -> bool {
        match question {
            Question::Guess | Question::PlayAgain { .. } => !self.is_for_a_child,
            Question::YesOrNo(_) | Question::Secret(_) => true,
            _ => false,
        }
    }

    fn typing(&self) -> Typing {
        match self.style.single_keys {
            true if self.is_for_a_child => Typing::AChildsKeys,
            true => Typing::SingleKeys,
            false => Typing::Lines,
        }
    }

    /// The key that led to a screen must not dismiss it unread, and a held letter is one guess.
    fn ignore_held_key(&mut self, question: &Question) {
        let keyboard = &mut self.prompter.keyboard;
        let was_enter = keyboard.answered_by == Some(Press::Enter);
        match question {
            Question::PlayAgain { .. } if !was_enter => keyboard.ignore_from_now_on(),
            Question::Guess if !was_enter => keyboard.ignore_while_held(),
            _ if question.follows_news() => keyboard.ignore_while_held(),
            _ => keyboard.stop_ignoring(),
        }
    }

    /// A key ends the animation at once, and is left for the prompt.
    fn wait_for_next_frame(&mut self) -> io::Result<()> {
        let has_a_key = self.prompter.keyboard.next_within(FRAME)?.is_some();
        let next = self.step.map(|step| step + 1);
        self.step = next.filter(|&step| step < STEPS && !has_a_key);
        Ok(())
    }

    /// Only the last line of a question is its prompt, and only if that leaves room to type.
    fn split<'a>(&self, wording: &'a str) -> (&'a str, &'a str) {
        let (above, last) = wording.rsplit_once('\n').unwrap_or(("", wording));
        if width_of(last) + TYPING_ROOM > self.screen().width {
            (wording, "")
        } else {
            (above, last)
        }
    }

    fn reply_to(
        &mut self,
        question: &Question,
        prompt: &str,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Reply> {
        let is_a_guess = matches!(question, Question::Guess);
        let takes_one_key = self.takes_one_key(question);
        self.prompter.mark_pastes(takes_one_key || !is_a_guess)?;
        self.prompter.show(self.theme, prompt, question)?;
        std::thread::sleep(TIME_TO_SHOW);
        meanwhile();
        match question {
            Question::Guess if self.typing() == Typing::AChildsKeys => {
                return self.prompter.childs_guess(self.theme);
            }
            Question::PlayAgain { .. } if self.typing() == Typing::AChildsKeys => {
                return self.prompter.childs_answer(self.theme);
            }
            _ if takes_one_key => return self.prompter.key(is_a_guess),
            _ => {}
        }
        // A long line can scroll the screen, and Enter alone mends one that something else spoiled.
        self.canvas.forget();
        if is_a_guess {
            self.prompter.guess(self.theme, prompt)
        } else {
            self.prompter.line(self.theme, prompt, question)
        }
    }

    fn takes_one_key(&self, question: &Question) -> bool {
        self.style.single_keys
            && matches!(
                question,
                Question::Guess | Question::PlayAgain { .. } | Question::YesOrNo(_)
            )
    }

    fn wait_for_enter(&mut self) -> io::Result<Reply> {
        self.prompter.keyboard.ignore_while_held();
        let wording = tr!("Enter to go on");
        let (_, prompt) = self.split(&wording);
        self.reply_to(&Question::Wait(String::new()), prompt, &mut || ())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.guard = None;
        tty::suspend()
    }

    /// One key is the answer, but `/` and, at a guess, Enter open the ordinary prompt. A small
    /// child presses Enter by accident, and so gets none.
    fn after_key(&mut self, question: &Question, key: String) -> io::Result<Option<String>> {
        let prompt = match (question, key.as_str()) {
            (_, "/") => tr!("Command /"),
            (Question::Guess, "") if !self.is_for_a_child => tr!("Word or command"),
            _ => return Ok(Some(key)),
        };
        match self.draw_and_ask(&Question::Line(prompt), &mut || ())? {
            Some(line) if line.is_empty() => self.read(question, &mut || ()),
            line => Ok(line.map(|line| {
                if line.starts_with('/') {
                    line
                } else {
                    key + &line
                }
            })),
        }
    }

    /// What stands above a menu, and how many rows that leaves for its items.
    fn above(&mut self, top: Top<'_>, items: usize) -> Result<(Vec<String>, usize), Exit> {
        self.view = View::Page(Page::default());
        loop {
            self.measure_window();
            let screen = self.screen();
            let rows = self.height() + 1;
            let notes = screen.notes(&self.notes);
            // A long menu has pages, so it need not take the rows of what stands above it.
            let wanted = if matches!(top, Top::Page(_)) {
                items.min(SHORT_MENU)
            } else {
                items
            };
            let room = rows.saturating_sub(wanted + notes.len());
            let mut above = match top {
                Top::Page(page) => screen.page_cut_to(page, room),
                Top::Welcome { offers_speech } => screen.welcome(room, offers_speech),
            };
            above.extend(notes);
            let most = rows.saturating_sub(MENU_ROOM).max(1);
            if above.len() > most && !self.notes.is_empty() {
                // Notes that would leave the items no room are read first.
                self.ask(&Question::Wait(tr!("Enter to go on")))?;
                continue;
            }
            above.truncate(most);
            let left = rows.saturating_sub(above.len()).max(2);
            self.prompter.mark_pastes(false)?;
            return Ok((above, left));
        }
    }

    fn run_menu(&mut self, top: Top<'_>, menu: &mut LongMenu<'_>) -> Result<Option<usize>, Exit> {
        let count = menu.items.len();
        let has_ticks = !menu.ticks.is_empty();
        let has_people = menu.items.iter().any(|item| item.is_a_person);
        let is_news = matches!(top, Top::Page(page) if page.is_news);
        if is_news {
            self.prompter.keyboard.ignore_while_held();
        } else {
            self.prompter.keyboard.stop_ignoring();
        }
        let chosen = loop {
            let (above, height) = self.above(top, count)?;
            let rows = Rows::new(self.theme, menu.items, self.canvas.columns(), has_ticks);
            let choice = if has_ticks || has_people || is_news || count > height.min(SHORT_MENU) {
                self.prompter.term.hide_cursor()?;
                let choice = self.run_long_menu(menu, &rows, &above, height)?;
                self.prompter.term.show_cursor()?;
                choice
            } else {
                self.draw(above)?;
                self.prompter.keyboard.forget();
                self.prompter.term.flush()?;
                rows.select(menu.selected, self.prompter.keyboard.expires_at)?
            };
            self.canvas.forget();
            match choice {
                Choice::Item(place) => break Some(place),
                Choice::Back => break None,
                Choice::Redraw(_) if has_come(self.prompter.keyboard.expires_at) => {
                    return Err(Exit::Menu);
                }
                Choice::Redraw(place) => menu.selected = place,
            }
        };
        self.notes.clear();
        self.prompter.keyboard.answered_by = chosen.map(|_| Press::Enter);
        Ok(chosen)
    }

    fn run_long_menu(
        &mut self,
        menu: &mut LongMenu<'_>,
        rows: &Rows,
        above: &[String],
        height: usize,
    ) -> io::Result<Choice> {
        loop {
            self.draw([above, &menu.page(rows, height, self.screen().width)].concat())?;
            self.prompter.term.flush()?;
            let press = self.prompter.keyboard.read()?;
            if let Press::Character(digit) = press
                && let Some(place) = menu.item_for_digit(digit)
            {
                self.prompter.begin_with(digit);
                return Ok(Choice::Item(place));
            }
            if let Some(choice) = menu.press(press) {
                return Ok(choice);
            }
        }
    }
}

impl Ui for FullScreen {
    fn begin(&mut self, board: &Board, heading: &Heading) {
        self.is_for_a_child = board.is_for_a_child();
        self.heading = heading.clone();
        self.canvas.forget();
    }

    fn render(&mut self, board: Board) {
        self.view = View::Round(board, Vec::new());
    }

    /// The result says all that the last move's note would.
    fn end(&mut self, board: Board, result: Vec<Note>) {
        self.notes.retain(|note| note.tone == Tone::Warning);
        let mut result: Vec<Note> = result.into_iter().map(|note| self.worded(note)).collect();
        // A child who cannot read needs the picture to learn what the word says.
        if let Some(clue) = result.iter_mut().find(|note| note.tone == Tone::Clue)
            && self.style.has_symbols
            && !self.heading.picture.is_empty()
        {
            clue.text.extend([" ", self.heading.picture]);
        }
        self.view = View::Round(board, result);
        self.step = self.style.is_animated.then_some(0);
    }

    fn show(&mut self, mut page: Page) {
        if let View::Page(last) = &self.view
            && page.title.is_empty()
        {
            page.title.clone_from(&last.title);
        }
        page.notes = page
            .notes
            .into_iter()
            .map(|note| note.worded_for_the_screen(false))
            .collect();
        self.view = View::Page(page);
    }

    fn pause(&mut self, page: Page, prompt: String) -> Result<(), Exit> {
        self.show(page);
        self.ask(&Question::Wait(prompt)).map(drop)
    }

    fn choose(&mut self, menu: &Menu) -> Result<Option<usize>, Exit> {
        let mut items = LongMenu::new(&menu.items, Vec::new(), menu.selected);
        let welcome = Top::Welcome {
            offers_speech: menu.offers_speech,
        };
        self.prompter.keyboard.expires_at = menu.expires_at;
        let chosen = self.run_menu(menu.page.as_ref().map_or(welcome, Top::Page), &mut items);
        self.prompter.keyboard.expires_at = None;
        chosen
    }

    fn tick(&mut self, checklist: Checklist) -> Result<Option<Vec<bool>>, Exit> {
        let advice = tr!("Space ticks or unticks one, and * all. Enter is done.");
        let mut items = LongMenu::new(&checklist.items, checklist.ticks, 0);
        let chosen = self.run_menu(
            Top::Page(&Page::saying(checklist.title, advice)),
            &mut items,
        )?;
        Ok(chosen.map(|_| items.ticks))
    }

    fn restyle(&mut self, style: Style) -> bool {
        self.style = style;
        style.is_full_screen()
    }

    fn look_and_cover(&mut self, page: Page) -> Result<String, Exit> {
        self.show(page);
        self.ask(&Question::Cover).map(|_| String::new())
    }

    fn is_a_screen(&self) -> bool {
        true
    }

    fn show_busy(&mut self, words: &str) -> io::Result<()> {
        self.measure_window();
        let last = self.screenfuls(words).pop();
        self.draw(last.unwrap_or_default())?;
        self.prompter.term.flush()
    }

    fn say_if_room(&mut self, _: Vec<Note>, brief: Option<Note>) {
        self.notes.extend(brief);
    }

    fn say(&mut self, note: Note) {
        self.notes.push(self.worded(note));
    }

    fn read(
        &mut self,
        question: &Question,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Option<String>> {
        let answer = match self.draw_and_ask(question, meanwhile) {
            Ok(Some(key)) if self.takes_one_key(question) => self.after_key(question, key),
            answer => answer,
        };
        self.notes.clear();
        match (question, answer?) {
            (Question::PlayAgain { .. } | Question::YesOrNo(_), Some(answer))
                if answer.is_empty() =>
            {
                Ok(Some("y".into()))
            }
            (_, answer) => Ok(answer),
        }
    }

    fn close(&mut self, recap: Vec<Note>, farewell: Vec<Note>) -> io::Result<()> {
        self.prompter.term.flush()?;
        self.guard = None;
        self.measure_window();
        let warnings = self.notes.iter().filter(|note| note.tone == Tone::Warning);
        for note in warnings.chain(&recap).chain(&farewell) {
            let rows = match note.tone {
                Tone::Share => vec![note.text.clone()],
                Tone::Stars => self.screen().lines([&note.text]),
                _ => self.screen().notes([&self.worded(note.clone())]),
            };
            for row in rows {
                self.prompter.term.write_line(&row)?;
            }
        }
        self.prompter.term.flush()
    }
}
