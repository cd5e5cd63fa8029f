//! Plain mode, for pipes, scripts and screen readers: lines in, lines out, over any streams.

use std::io::{self, BufRead, Read, Write};

use console::{Term, strip_ansi_codes};

use super::{checklist, numbered, speech};
use crate::language::{tr, trn};
use crate::rules::{Board, Scorecard, Slot};
use crate::ui::content::Typing;
use crate::ui::keyboard::hold::Hold;
use crate::ui::keyboard::keys::AT_ONCE;
use crate::ui::{
    Checklist, Exit, Heading, Menu, Note, Page, Question, Style, Tone, Ui, sentences, tty,
};

/// Longer than any answer. The rest of a longer line is dropped, so none can fill the memory.
const MAX_LINE: u64 = 1 << 14;

pub struct Streams {
    pub input: Box<dyn BufRead>,
    pub output: Box<dyn Write>,
    pub errors: Box<dyn Write>,
    pub is_input_a_terminal: bool,
    pub is_output_a_terminal: bool,
}

pub struct Plain {
    streams: Streams,
    unwritten: String,
    style: Style,
    /// The last that was spoken. A listener hears it again only if it changes, or they ask.
    board: Option<Board>,
    has_offered_help: bool,
}

impl Plain {
    pub fn new(style: Style, streams: Streams) -> Self {
        Self {
            streams,
            unwritten: String::new(),
            style,
            board: None,
            has_offered_help: false,
        }
    }

    fn prompt(&mut self, question: &Question) -> String {
        let written = sentences::prompt(question, Typing::Lines);
        match question {
            _ if !self.has_a_listener() => written,
            Question::Guess if self.has_offered_help => tr!("Your guess"),
            Question::Guess => {
                self.has_offered_help = true;
                tr!("Type a letter, or type slash help. Enter alone reads the word again")
            }
            _ => speech::sentence(&written),
        }
    }

    fn line(&mut self, line: &str) {
        let line = &*strip_ansi_codes(line);
        let line = if self.has_a_listener() {
            &speech::with_a_full_stop(&speech::with_spoken_dates(&speech::without_emoji(line)))
        } else {
            line
        };
        self.unwritten.extend([line, "\n"]);
    }

    fn word_the_board(&mut self, board: Board) {
        match self.board.as_ref().filter(|last| last.slots == board.slots) {
            None => self.line(&speech::board(&board)),
            Some(last) if last.guesses_left != board.guesses_left => {
                self.line(&speech::guesses_left(&board))
            }
            Some(_) => {}
        }
        self.board = Some(board);
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let lines = std::mem::take(&mut self.unwritten);
        self.streams.output.write_all(lines.as_bytes())
    }

    pub fn show_menu(&mut self, menu: &Menu) {
        self.show(
            menu.page
                .clone()
                .unwrap_or(Page::titled(tr!("Snowman menu"))),
        );
        for (number, item) in (1..).zip(&menu.items) {
            self.line(&numbered::line(number, item, menu, self.has_a_listener()));
        }
    }

    #[cfg(test)]
    pub fn show_checklist(&mut self, list: &Checklist) {
        checklist::show_more(self, list, 0);
    }

    pub fn show_question(&mut self, question: &Question) {
        let prompt = self.prompt(question);
        if prompt.ends_with('?') {
            self.line(&prompt);
        } else {
            // Translators: how a prompt ends in plain mode.
            self.line(&tr!("{prompt}:", prompt));
        }
    }

    fn is_in_a_terminal(&self) -> bool {
        self.streams.is_input_a_terminal && self.streams.is_output_a_terminal
    }

    /// Reads a line with its blanks and its ending, or returns `None` at the end of the input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let input = &mut self.streams.input;
        let mut line = Vec::new();
        let length = input.take(MAX_LINE).read_until(b'\n', &mut line)?;
        if length as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into()))
    }
}

impl Ui for Plain {
    fn begin(&mut self, board: &Board, heading: &Heading) {
        self.board = None;
        if !heading.player.is_empty() {
            self.line(&tr!("Player: {name}", name = heading.player));
        }
        if let Some(number @ 2..) = board.settings.course_word {
            self.line(&tr!(
                "Course: {place}",
                place = sentences::place_in_the_course(number)
            ));
        }
        if !board.category.is_empty() {
            self.line(&tr!("Category: {category}", category = board.category));
        }
        self.line(&sentences::shape(board, &heading.progress));
        if let Some(Scorecard { par, .. }) = board.scorecard {
            let spoken = trn!("Par is one miss.", "Par is {count} misses.", par.into());
            self.say(Tone::Plain.note(tr!("Par: {par}", par)).or_spoken(spoken));
        }
        if let Some(clue) = &board.clue {
            let shows_pictures = self.style.has_symbols && !self.style.screen_reader;
            let picture = if shows_pictures { heading.picture } else { "" };
            self.say(sentences::clue(clue, picture));
        }
    }

    fn render(&mut self, board: Board) {
        if self.has_a_listener() {
            return self.word_the_board(board);
        }
        let spaced = |word: &[Slot]| word.iter().map(Slot::text).collect::<Vec<_>>().join(" ");
        let words: Vec<String> = board.words().map(spaced).collect();
        let tried: Vec<_> = board
            .turns
            .iter()
            .map(|turn| turn.guess.to_string())
            .collect();
        self.line(&tr!("Word: {board}", board = words.join("   ")));
        self.line(&tr!("Guesses left: {number}", number = board.guesses_left));
        self.line(&tr!("Tried: {guesses}", guesses = tried.join(" ")));
    }

    fn end(&mut self, _: Board, result: Vec<Note>) {
        self.say_all(result);
    }

    fn show(&mut self, page: Page) {
        let mut top = vec![page.title];
        let rows = match page.spoken {
            Some(spoken) if self.has_a_listener() => spoken,
            _ => {
                top.push(page.header);
                page.rows
            }
        };
        for line in top.iter().filter(|line| !line.is_empty()).chain(&rows) {
            self.line(line);
        }
        self.say_all(page.notes);
    }

    /// Lines stay where they were written. Only a listener would have the next ones run on from them.
    fn pause(&mut self, page: Page, prompt: String) -> Result<(), Exit> {
        self.show(page);
        if self.has_a_listener() && self.is_in_a_terminal() {
            self.ask(&Question::Wait(prompt))?;
        }
        Ok(())
    }

    fn choose(&mut self, menu: &Menu) -> Result<Option<usize>, Exit> {
        self.show_menu(menu);
        loop {
            let answer = self.ask(&numbered::question(menu))?;
            if answer.is_empty() {
                return Ok(menu.items.iter().position(|item| item.is_for_an_empty_line));
            }
            match numbered::find(&answer, &menu.items).as_slice() {
                &[place] => return Ok(Some(place)),
                places => self.line(&numbered::advice(&answer, places, &menu.items)),
            }
        }
    }

    fn tick(&mut self, list: Checklist) -> Result<Option<Vec<bool>>, Exit> {
        checklist::run(self, list).map(Some)
    }

    fn has_a_listener(&self) -> bool {
        self.style.screen_reader
    }

    fn restyle(&mut self, style: Style) -> bool {
        self.style = style;
        !style.is_full_screen()
    }

    fn look_and_cover(&mut self, page: Page) -> Result<String, Exit> {
        self.show(page);

        let typed = self.ask(&Question::Cover)?;
        if !self.is_in_a_terminal() {
            return Ok(typed);
        }
        // The word cannot be rubbed out, and so is scrolled out of sight.
        self.unwritten += &"\n".repeat(Term::stdout().size().0.into());
        Ok(String::new())
    }

    fn say(&mut self, mut note: Note) {
        if let Some(spoken) = note.spoken.take().filter(|_| self.has_a_listener()) {
            note.text = spoken;
        }
        match note.tone {
            _ if note.text.is_empty() => {}
            Tone::Warning => {
                let _nowhere_left_to_report_it = writeln!(self.streams.errors, "{}", note.text);
            }
            // A full stop would be copied along with it.
            Tone::Share => self.unwritten.extend([&note.text, "\n"]),
            Tone::Clue if self.has_a_listener() => self.line(&speech::clue(&note.text)),
            _ if self.has_a_listener() => self.line(&speech::sentence(&note.text)),
            _ => self.line(&note.text),
        }
    }

    fn read(
        &mut self,
        question: &Question,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Option<String>> {
        // A script may act on a line at once, so here the work comes first.
        meanwhile();
        tty::check_signals()?;
        // Echo goes off before the question shows, so that no fast typist gets ahead of it.
        let hides = matches!(question, Question::Secret(_)) && self.streams.is_input_a_terminal;
        let _guard = hides.then(tty::Guard::no_echo).transpose()?;
        self.show_question(question);
        self.flush()?;
        let mut hold = Hold::begin();
        let mut answer = self.read_line()?.map(|line| line.trim().to_owned());
        while answer.as_deref() == Some("")
            && question.follows_news()
            && self.is_in_a_terminal()
            && hold.takes_a_repeat()
        {
            answer = self.read_line()?.map(|line| line.trim().to_owned());
        }
        // An empty line in the middle of a paste does not end a list.
        while matches!(question, Question::Lines(_))
            && answer.as_deref() == Some("")
            && self.is_in_a_terminal()
            && let Some(first) = tty::read_char(AT_ONCE)?
        {
            if !['\n', '\r'].contains(&first) {
                let rest = self.read_line()?.unwrap_or_default();
                answer = Some(format!("{first}{rest}").trim().into());
            }
        }
        // Enter alone reads the board again.
        if let (Question::Guess, Some(""), Some(board)) = (question, answer.as_deref(), &self.board)
        {
            self.line(&speech::board(board));
            return self.read(question, meanwhile);
        }
        Ok(answer)
    }

    fn close(&mut self, _: Vec<Note>, farewell: Vec<Note>) -> io::Result<()> {
        self.say_all(farewell);
        self.flush()
    }
}
