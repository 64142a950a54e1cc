//! The settings, and the commands by which the pause menu and single keys change them too.

use super::bindings::bindings;
use super::menu::Menu;
use super::name::NamePage;
use crate::arcade::RoomCommand;
use crate::console::command::{Command, Item, Kind, Nav};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::machine::Look;
use crate::records::{Settings, ViewChoice};
use crate::sound::LOUDEST;
use crate::time::Cap;
use clap::ValueEnum;

pub fn settings() -> Menu {
    Menu::new(Kind::Plain, |cx| Card::new("Settings", 36, cx.size), items)
}

pub fn change_cap(nav: Nav) -> Command {
    Command::change(move |it| it.cap = Cap::ALL[nav.slide(it.cap as usize, Cap::ALL.len())])
}

/// Goes straight between blocks and ASCII.
pub fn swap_view(cx: &Context) -> Command {
    if cx.abilities.misfit.is_some() {
        return Command::Notify("This terminal cannot draw half blocks".into());
    }
    let view = if cx.style().look == Look::Blocks { ViewChoice::Ascii } else { ViewChoice::Blocks };
    Command::change(move |it| it.view = view)
}

pub fn toggle_mute() -> Command {
    Command::change(|it| it.mute ^= true)
}

pub fn cap_item(cx: &Context, nav: Nav) -> Item {
    Item::option("Frame rate", format!("{} Hz", cx.settings().cap.hertz()), change_cap(nav))
}

pub fn sound_item(cx: &Context) -> Option<Item> {
    cx.devices.audible.then(|| Item::switch("Sound", !cx.settings().mute, toggle_mute()))
}

pub fn watchers_item(cx: &Context) -> Option<Item> {
    let mut item = switch(cx, "Allow watchers", |it| &mut it.allow_watchers);
    item.command =
        item.command.then(Command::Room(RoomCommand::AllowWatchers(!cx.settings().allow_watchers)));
    cx.player.visit.lobby.as_ref().and(Some(item))
}

fn switch(cx: &Context, label: &str, setting: fn(&mut Settings) -> &mut bool) -> Item {
    Item::switch(
        label,
        *setting(&mut cx.settings().clone()),
        Command::change(move |it| *setting(it) ^= true),
    )
}

fn choice<T: ValueEnum + PartialEq + 'static>(
    cx: &Context,
    nav: Nav,
    label: &str,
    setting: fn(&mut Settings) -> &mut T,
) -> Item {
    let (all, now) = (T::value_variants(), setting(&mut cx.settings().clone()).clone());
    let next =
        all[nav.cycle(all.iter().position(|each| *each == now).unwrap_or(0), all.len())].clone();
    let word = now.to_possible_value().unwrap_or_default();
    Item::option(label, word.get_name(), Command::change(move |it| *setting(it) = next))
}

fn volume_item(cx: &Context, nav: Nav) -> Item {
    let (volume, most) = (usize::from(cx.settings().volume.min(LOUDEST)), usize::from(LOUDEST));
    let bar = "█".repeat(volume) + &"░".repeat(most - volume);
    Item::option(
        "Volume",
        bar,
        Command::change(move |it| it.volume = nav.slide(volume, most + 1) as u8),
    )
}

fn items(cx: &Context, nav: Nav) -> Vec<Item> {
    let mut items = vec![
        cap_item(cx, nav),
        choice(cx, nav, "View", |it| &mut it.view),
        choice(cx, nav, "Colours", |it| &mut it.colors),
    ];
    if let Some(sound) = sound_item(cx) {
        let (music, rumble) =
            (switch(cx, "Music", |it| &mut it.music), switch(cx, "Rumble", |it| &mut it.rumble));
        items.extend([sound, volume_item(cx, nav), music, rumble]);
    }
    items.push(switch(cx, "Sticky keys", |it| &mut it.sticky_keys));
    items.push(switch(cx, "Reduce motion", |it| &mut it.reduce_motion));
    items.extend(watchers_item(cx));
    let draft = cx.player.own_name().as_str().chars().collect();
    items.extend([
        Item::new("Controls", Command::open(bindings())),
        Item::new("Name", Command::open(NamePage { draft })).noting(cx.player.name().as_str()),
        Item::new("Back", Command::Close),
    ]);
    items
}
