//! Two players at one keyboard take turns to hide a word.

use super::context::Context;
use super::mode::{MenuPage, Mode};
use super::picker::{Ending, GameSetup, Opening, WordPicker};
use super::play::Play;
use crate::language::{Command, tr, trn};
use crate::rules::{Accents, Entry, Outcome, Round, Settings, Word};
use crate::store::{ModeKind, SavedMode, SavedRound, Score};
use crate::ui::{Exit, Page, Question, Tone, Ui, command_in};

pub const MODE: Mode = Mode {
    kind: ModeKind::Friend,
    title: || tr!("Two players"),
    about: || tr!("Take turns to hide a word"),
    menu: Some(MenuPage::MoreGames),
    start: |request, _| {
        Ok(Opening::game(
            None,
            Friends::new(request.settings, Score::default()),
        ))
    },
    resume,
    argument: None,
    describe: |_| None,
};

fn resume(saved: SavedRound, _: &mut Context) -> Result<GameSetup, Exit> {
    let score = match saved.mode {
        SavedMode::Friend(score) => score,
        _ => Score::default(),
    };
    let friends = Friends::new(saved.round.settings(), score);
    Ok(GameSetup::new(Some(friends.present(saved)), friends))
}

struct Friends {
    settings: Settings,
    score: Score,
}

impl Friends {
    fn new(settings: Settings, score: Score) -> Self {
        // A friend who writes a clue means it to be seen.
        let settings = settings.with_clue(true);
        Self { settings, score }
    }

    /// Player 1 hides the first word, and they take turns.
    fn guesser(&self) -> usize {
        if self.score.rounds.is_multiple_of(2) {
            2
        } else {
            1
        }
    }

    fn present(&self, saved: SavedRound) -> Play {
        let mut play = Play::new(saved, (MODE.title)());
        play.heading.progress = tr!("Player {guesser} guesses", guesser = self.guesser());
        play
    }
}

impl WordPicker for Friends {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        let guesser = self.guesser();
        let hider = 3 - self.guesser();
        let request = tr!(
            "Player {hider}, think of a word or phrase. Player {guesser}, look away!",
            hider,
            guesser
        );
        context.ui.show(Page::saying((MODE.title)(), request));
        let entry = ask_for_entry(context.ui.as_mut())?;
        let round = Round::new(entry, self.settings);
        Ok(self.present(SavedRound::new(round, SavedMode::Friend(self.score))))
    }

    fn finish(&mut self, saved: &SavedRound, _: &mut Context) -> Ending {
        if saved.round.outcome() == Some(Outcome::Won) {
            let guesser = self.guesser() - 1;
            self.score.found[guesser] = self.score.found[guesser].saturating_add(1);
        }
        self.score.rounds = self.score.rounds.saturating_add(1);
        let [first, second] = self.score.found;
        let score = tr!(
            "Score: Player 1 has {first}, Player 2 has {second}.",
            first,
            second
        );
        let guesser = self.guesser();
        Ending {
            notes: vec![Tone::Advice.note(score)],
            next: Some(tr!("Next is Player {guesser}'s turn to guess.", guesser)),
            ..Ending::default()
        }
    }
}

/// Has a person type a secret unseen, and a clue if they like.
pub fn ask_for_entry(ui: &mut dyn Ui) -> Result<Entry, Exit> {
    loop {
        let secret = ui.ask(&Question::Secret(tr!("Your secret (hidden)")))?;
        let advice = match Entry::new(&secret, "", "") {
            _ if command_in(&secret).is_some() => {
                tr!("Type a word for your friend to guess, or /quit to leave.")
            }
            Err(why) => tr!("That will not work: {why}. Type another word.", why),
            Ok(entry) => match ask_for_clue(&entry, ui)? {
                Some(clue) => return Ok(Entry::new(&secret, "", &clue).unwrap_or(entry)),
                None => tr!("Type your secret again."),
            },
        };
        ui.advise(advice);
    }
}

/// Asks for a clue, and tells the secret's length, since the secret was typed unseen. `None` means
/// that the player takes the secret back.
fn ask_for_clue(entry: &Entry, ui: &mut dyn Ui) -> Result<Option<String>, Exit> {
    let word = Word::new(&entry.text, Accents::Folded);
    ui.say(Tone::Advice.note(trn!(
        "That has {count} letter. If it should not, type /undo.",
        "That has {count} letters. If it should not, type /undo.",
        word.keys().count()
    )));
    // A script may end its input with the secret, and that means no clue.
    let clue = ui.read(
        &Question::Line(tr!("A clue, or Enter for none")),
        &mut || (),
    )?;
    let clue = Exit::unless_leaving(clue.unwrap_or_default())?;
    Ok(Some(clue).filter(|clue| command_in(clue) != Some(Command::Undo)))
}
