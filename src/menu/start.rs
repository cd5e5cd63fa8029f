//! The way from the command line into a game, and from any game to the menu or the shell.

use rand::SeedableRng;

use super::{home, players};
use crate::classroom;
use crate::environment::Environment;
use crate::failure::Failure;
use crate::game::{Choice, Choices, Flags, Recap, Session};
use crate::language::{self, tr};
use crate::modes::{Context, Mode, classic};
use crate::store::{Store, Switch};
use crate::ui::{Exit, Next, Page, Terminal, Tone, sentences};
use crate::words::GameRng;

pub enum Start {
    /// The menu in a terminal, and otherwise a game.
    Bare,
    Menu,
    /// The player wants ordinary rounds, from the bank or from `--words`.
    Rounds,
    /// The player named this mode, and may have given it an argument.
    Mode(&'static Mode, Option<String>),
    Resume,
    Test,
}

pub fn run(
    start: Start,
    flags: Flags,
    mut store: Store,
    environment: Environment,
    terminal: &dyn Terminal,
) -> Result<(), Failure> {
    let start = match start {
        Start::Bare if terminal.has_a_screen() => Start::Menu,
        start => start,
    };
    let is_a_person_at_the_menu = matches!(start, Start::Menu) && environment.has_a_person;
    let asks_who =
        is_a_person_at_the_menu && flags.player.is_none() && store.roster().players().len() > 1;
    let choices = first_choices(&start, &flags, &mut store, &environment)?;
    language::switch_to(choices.language);
    let context = Context {
        environment,
        ui: terminal.open(choices.style)?,
        store,
        rng: flags
            .seed
            .map_or_else(rand::make_rng, GameRng::seed_from_u64),
        reads_aloud: choices.reads_aloud,
        rounds_read_aloud: 0,
        speaker: None,
    };
    let mut session = Session {
        context,
        flags,
        choices,
        recap: Recap::default(),
        knows_who_plays: !asks_who,
    };
    // Someone who cannot see the screen should need to ask only once.
    if is_a_person_at_the_menu && !asks_who && session.flags.screen_reader {
        session.remember(Choice::Switch(Switch::ScreenReader, true));
    }
    let ending = match begin(&mut session, start).or_else(Exit::into_next) {
        Ok(Next::Menu) => run_menus(&mut session),
        ending => ending,
    };
    close(session, ending)
}

fn first_choices(
    start: &Start,
    flags: &Flags,
    store: &mut Store,
    environment: &Environment,
) -> Result<Choices, Failure> {
    if let Some(name) = &flags.player {
        let player = store.enroll(name);
        store.switch_to(Some(player));
    } else if let Start::Menu = start {
        let player = store.chosen_player();
        store.switch_to(player);
    }
    let remembered = match start {
        Start::Menu => store.preferences(),
        // A child who left a round comes back to the keys and the picture that they had.
        Start::Resume if environment.has_a_person => {
            store.preferences().with(flags.remembered.clone())
        }
        // Most remembered choices belong to the menu, so that a script gets the defaults.
        _ => flags.remembered.clone(),
    };
    Choices::of(flags, &remembered, environment)
}

fn begin(session: &mut Session, start: Start) -> Result<Next, Exit> {
    players::welcome_back(session)?;
    let mut request = session.request();
    request.is_from_menu = false;
    match (start, &session.flags.words.clone()) {
        (Start::Menu, _) => Ok(Next::Menu),
        (Start::Resume, _) => session.resume(|_| true),
        (Start::Mode(mode, argument), _) => {
            request.argument = argument;
            session.play(mode, &request)
        }
        (_, None) => session.play(&classic::MODE, &request),
        (Start::Test, Some(path)) => classroom::test_file(path, session),
        (_, Some(path)) => classroom::play_file(path, session),
    }
}

/// Once the menu has been opened, every page and dead end leads back to it.
fn run_menus(session: &mut Session) -> Result<Next, Failure> {
    let mut next = Next::Menu;
    loop {
        let step = match next {
            Next::Back | Next::Menu if !session.knows_who_plays => players::ask_who(session),
            Next::Back | Next::Menu => home::show(session),
            Next::Teacher => classroom::teacher::show(session),
            Next::Page(page) => show_last_page(page, session),
            Next::Quit => return Ok(Next::Quit),
        };
        next = match step.or_else(Exit::into_next) {
            Err(Failure::Unusable(problem) | Failure::WrongCall(problem)) => {
                let notes = vec![sentences::sorry(problem)];
                Next::Page(Page::of_notes(tr!("That did not work"), notes))
            }
            next => next?,
        };
    }
}

fn show_last_page(page: Page, session: &mut Session) -> Result<Next, Exit> {
    // A line that is meant to be copied outlives the screen.
    if page.notes.iter().any(|note| note.tone == Tone::Share) {
        session.recap.end_with(page.notes.clone());
    }
    session.tell(page)?;
    Ok(Next::Menu)
}

/// Even after Ctrl-C, which arrives as a failure, the player is told where things stand.
fn close(session: Session, ending: Result<Next, Failure>) -> Result<(), Failure> {
    let (mut context, recap) = (session.context, session.recap);
    context.show_warnings();
    let (farewell, result) = match ending {
        Ok(Next::Page(page)) => (page.into_notes(), Ok(())),
        Ok(_) => (Vec::new(), Ok(())),
        Err(failure) => (Vec::new(), Err(failure)),
    };
    let closed = recap.close(farewell, context.ui.as_mut());
    result.and(closed.map_err(Failure::Io))
}
