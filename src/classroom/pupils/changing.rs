//! Renaming, joining, removing and erasing players.

use super::{adding, pin};
use crate::game::{Action, Session};
use crate::language::{tr, trn};
use crate::store::{Player, Saved, Store};
use crate::ui::{Exit, Item};

/// Those that are the teacher's, if there is one.
pub fn rows(session: &mut Session) -> Vec<(Item, Action)> {
    let roster = session.context.store.roster();
    let mut rows = Vec::<(Item, Action)>::new();
    if !session.context.store.saves() {
        return rows;
    }
    rows.push((
        Item::new(tr!("Add a class"), tr!("Type several names")),
        Action::Do(add_class),
    ));
    if !roster.players().is_empty() {
        rows.push((
            Item::named(tr!("Rename, join or remove a player")),
            Action::Do(change_one),
        ));
        rows.push((
            Item::new(tr!("Remove several players"), tr!("At the end of the year")),
            Action::Do(remove_several),
        ));
    }
    if !roster.removed().is_empty() {
        rows.push((Item::named(tr!("Erase removed players")), Action::Do(erase)));
    }
    rows
}

fn add_class(session: &mut Session) -> Result<(), Exit> {
    let before = session.context.store.roster().players().len();
    // However the typing ends, a class that was added gets its PIN.
    let ended = adding::add_class(session);
    let has_a_person = session.has_a_person();
    let store = &mut session.context.store;
    if store.roster().players().len() > before && has_a_person && !store.has_had_a_pin() {
        pin::new_pin(session)?;
    }
    ended
}

fn pick(
    title: String,
    players: Vec<Player>,
    session: &mut Session,
) -> Result<Option<Player>, Exit> {
    let item = |player: Player| (Item::person(player.name()), player);
    session.pick(title, players.into_iter().map(item))
}

type Change = fn(Player, &mut Session) -> Result<(), Exit>;

fn change_one(session: &mut Session) -> Result<(), Exit> {
    let players = session.context.store.roster().players();
    let has_others = players.len() > 1;
    let Some(player) = pick(tr!("Which player?"), players, session)? else {
        return Ok(());
    };
    let mut options: Vec<(Item, Change)> = vec![(Item::named(tr!("Rename")), rename)];
    if has_others {
        let about = tr!("For one person with two names");
        options.push((Item::new(tr!("Join to another player"), about), join));
    }
    if !player.joined_names().is_empty() {
        options.push((Item::named(tr!("Part a joined name")), part));
    }
    options.push((Item::named(tr!("Remove")), |player, session| {
        remove(&[player], session)
    }));
    if let Some(change) = session.pick(player.name().into(), options)? {
        change(player, session)?;
    }
    catch_up(session)
}

/// Whoever is playing may now have another name, more rounds, or no place at all.
pub fn catch_up(session: &mut Session) -> Result<(), Exit> {
    let store = &mut session.context.store;
    let playing = store.player().map(Player::id);
    let playing = playing.and_then(|id| {
        store
            .roster()
            .with_id(id)
            .filter(|player| !player.is_removed())
            .cloned()
    });
    let knows_who_plays = session.knows_who_plays;
    session.switch_to(playing)?;
    session.knows_who_plays = knows_who_plays;
    Ok(())
}

fn rename(player: Player, session: &mut Session) -> Result<(), Exit> {
    session.explain(
        player.name(),
        tr!("What is the right name? Enter alone goes back."),
    );
    let Some(name) = adding::ask_for_name(session)? else {
        return Ok(());
    };
    match session.context.store.roster().called(&name) {
        Some(other) if other != player && !other.is_removed() => {
            ask_to_join(player, other, session)?
        }
        _ => save(session, |store| store.rename_player(&player, &name)),
    }
    Ok(())
}

fn join(from: Player, session: &mut Session) -> Result<(), Exit> {
    let mut others = session.context.store.roster().players();
    others.retain(|other| *other != from);
    match pick(
        tr!("Who is {name} really?", name = from.name()),
        others,
        session,
    )? {
        Some(into) => ask_to_join(from, into, session),
        None => Ok(()),
    }
}

fn ask_to_join(from: Player, into: Player, session: &mut Session) -> Result<(), Exit> {
    let question = tr!(
        "Join {from} to {into}?",
        from = from.name(),
        into = into.name()
    );
    let outcome = tr!(
        "{into} will have the rounds and tests of both. If both sat a test, the earlier gives the mark.",
        into = into.name()
    );
    if session.confirm(question, outcome)? {
        save(session, |store| store.join_players(&from, &into));
    }
    Ok(())
}

fn part(player: Player, session: &mut Session) -> Result<(), Exit> {
    let names = player.joined_names();
    let options = names.iter().map(|name| (Item::person(name.as_str()), name));
    let Some(name) = session.pick(tr!("Part a joined name"), options)? else {
        return Ok(());
    };
    if adding::is_taken(name, session) {
        session.advise(tr!("Rename the other {name} first.", name = name.as_str()));
    } else {
        save(session, |store| store.part_name(&player, name));
    }
    Ok(())
}

fn remove(players: &[Player], session: &mut Session) -> Result<(), Exit> {
    let question = tr!("Remove {name} from the menu?", name = names_of(players));
    let outcome = tr!(
        "Their marks stay in the mark book, at the bottom. Adding the same name again brings the record back."
    );
    if !players.is_empty() && session.confirm(question, outcome)? {
        save(session, |store| store.remove_players(players));
    }
    Ok(())
}

fn remove_several(session: &mut Session) -> Result<(), Exit> {
    let players = session.context.store.roster().players();
    remove(
        &tick(tr!("Tick the players to remove"), players, session)?,
        session,
    )?;
    catch_up(session)
}

fn erase(session: &mut Session) -> Result<(), Exit> {
    let removed = session.context.store.roster().removed();
    let players = tick(tr!("Tick the players to erase"), removed, session)?;
    let question = tr!("Erase {name} for good?", name = names_of(&players));
    let mut outcome =
        tr!("Their names, rounds and tests are deleted, and no copy can bring them back.");
    if session.context.store.has_old_files() {
        outcome += " ";
        outcome += &tr!(
            "The files of version 1.0 that hold players' data are deleted too. Everyone else keeps all that was in them."
        );
    }
    if !players.is_empty() && session.confirm(question, outcome)? {
        save(session, |store| store.erase_players(&players));
    }
    Ok(())
}

fn tick(title: String, players: Vec<Player>, session: &mut Session) -> Result<Vec<Player>, Exit> {
    let unticked = |player: Player| (Item::person(player.name()), false, player);
    session.tick(title, players.into_iter().map(unticked))
}

/// The menu that follows looks just as it did, so the change is confirmed.
fn save(session: &mut Session, change: impl FnOnce(&mut Store) -> Saved) {
    session.save_and_say(tr!("That is done."), change);
}

fn names_of(players: &[Player]) -> String {
    match players {
        [only] => only.name().into(),
        _ => trn!("{count} pupil", "{count} pupils", players.len()),
    }
}
