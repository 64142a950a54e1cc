//! The sounds, sparks and notices that answer each event.

use super::effects::{AirPosition, Blaze, Effects};
use super::lessons::{
    BEHIND_LESSON, CAMPING_LESSON, DEATH_LESSON, ERUPTION_LESSON, PAR_LESSON, QUARREL_LESSON,
    RESTART_LESSON, SWAP_LESSON, TRAP_GATE_LESSON, explain, item_lesson,
};
use super::light::Lightmap;
use super::player_effects::Notice;
use crate::games::raybox::art::{COLORS, PICTURES, Picture};
use crate::games::raybox::level::{Attack, Death, Defence, ItemKind, Lighting, ShotKind, Weapon};
use crate::games::raybox::rules::{Barrier, Event, Monster, Player, PlayerEvent, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Cues, Fixed, Seat, Sound};

/// A shield rings this many semitones higher than a wall.
const SHIELD_PITCH: i8 = 7;
/// Overdrive raises the sound of a weapon by this many semitones.
const OVERDRIVE_PITCH: i8 = 5;
/// A wisp fires this many semitones higher than the blaster.
const WISP_PITCH: i8 = 12;
/// A kind of monster that has at least this much health dies with a crash, and not a pop.
const HEAVY_HEALTH: u32 = 5;
/// How far the flash of a hit covers the picture.
const HURT_PERCENTS: &[i32] = &[26];
/// How far the flash of a pick-up covers the picture.
const PICK_UP_PERCENTS: &[i32] = &[16];

impl Effects {
    pub fn react(&mut self, world: &World, event: Event, cues: &mut Cues) {
        match event {
            Event::Player(seat, event) => {
                self.react_to_player(world, world.player(seat), event, cues)
            }
            Event::MonsterWoke => cues.play(Sound::Alert),
            Event::MonsterOpenedDoor | Event::TrapGateOpened => cues.play(Sound::Door),
            Event::MonsterWoundUp(Attack::Charge | Attack::Stare) => cues.play(Sound::Warning),
            Event::MonsterWoundUp(_) => {}
            Event::MonsterTookOffence(at) => {
                self.add_sparks(at, 6, COLORS.interface.bad_news);
                explain(world, QUARREL_LESSON, cues);
            }
            Event::MishapPaid { at, points } => {
                self.add_popup(at, points, COLORS.interface.good_news);
                cues.play(Sound::Bonus);
            }
            Event::FloorMarked => {
                explain(world, ERUPTION_LESSON, cues);
                cues.play(Sound::Wither);
            }
            Event::CamperMarked { from, at } => {
                self.add_trail(from, at);
                explain(world, CAMPING_LESSON, cues);
            }
            Event::Erupted(at) => {
                self.blazes.push(Blaze { at, age: 0 });
                self.add_sparks(at, 10, COLORS.interface.ember);
                cues.play(Sound::Crumble);
            }
            Event::TrapSprung => {
                self.shake_all();
                cues.play(Sound::Alert);
                // What was picked up matters less than what is coming.
                for player in &mut self.players {
                    player.notice = None;
                }
            }
            Event::UpheavalBegan(upheaval) => self.react_to_upheaval(world, upheaval, cues),
            Event::PoolsSpread | Event::OrderRestored => {
                self.light = Lightmap::new(world);
                cues.play(Sound::Spawn);
            }
            Event::RiftOpened(at) => self.react_to_rift(world, at, cues),
            Event::MonsterArrived { kind, at } => {
                self.add_sparks(at, 10, Picture::of_monster(kind).color());
                cues.play(Sound::Spawn);
            }
            Event::TrapGateShut => {
                explain(world, TRAP_GATE_LESSON, cues);
                cues.play(Sound::Locked);
            }
            Event::BossRoared(boss) => self.react_to_roar(world, &boss, cues),
            Event::BossCrashed(at) => {
                self.add_sparks(at, 20, COLORS.interface.crown_sparks);
                self.shake_all();
                self.notify_all(Notice::BossDazed);
                cues.play(Sound::Crumble);
            }
            Event::BossStared(at) => {
                self.add_sparks(at, 24, COLORS.ice.body);
                self.flash_all(COLORS.ice.body, HURT_PERCENTS);
                cues.play(Sound::Explosion);
            }
            Event::BossJumped { from, to } => self.react_to_jump(from, to, cues),
            Event::PodLaid { from, at } => {
                self.add_trail(from, at);
                self.add_sparks(at, 8, PICTURES.pod.color());
                cues.play(Sound::Land);
            }
            Event::PhaseRestarted => explain(world, RESTART_LESSON, cues),
            Event::BossBurst(boss) => self.react_to_burst(&boss, cues),
            Event::Fragged { victim, by } => self.add_frag_news(victim, by),
            Event::MonsterAttacked(kind) if kind.spec().is_ranged() => cues.play(Sound::EnemyShot),
            Event::MonsterAttacked(_) => cues.play(Sound::Throw),
            Event::MonsterHatched { parent, at } => {
                self.add_sparks(at, 6, Picture::of_monster(parent).color());
                cues.play(Sound::Spawn);
            }
            Event::MonsterDodged { kind, from } => {
                self.add_sparks(from, 10, Picture::of_monster(kind).color());
                cues.play(Sound::Wither);
            }
            Event::MonsterBlocked { monster, by } => {
                self.add_shield_flash(monster.at, Picture::of_monster(monster.kind));
                if let Some(seat) = by {
                    if let Some(advice) = monster.defence().and_then(Defence::advice) {
                        self.of_player_mut(seat).show_notice(Notice::ShotBlocked { advice });
                    }
                    cues.play_pitched(seat, Sound::Ricochet, SHIELD_PITCH);
                    let lesson = monster.later_phase().map(|phase| phase.lesson);
                    explain(world, lesson.unwrap_or(monster.spec().lesson), cues);
                }
            }
            Event::MonsterWounded { monster, by } if monster.is_alive() => {
                self.add_sparks(monster.at, 3, Picture::of_monster(monster.kind).color());
                if let Some(seat) = by {
                    cues.play_for(seat, Sound::Hit);
                }
            }
            Event::MonsterWounded { monster, .. } if monster.kind.is_boss() => {
                self.notify_all(Notice::BossBeaten(monster.kind));
                cues.play(Sound::Death);
            }
            Event::MonsterWounded { monster, by } => self.react_to_kill(&monster, by, cues),
            Event::LeverPulled(lever) => {
                self.notify_all(Notice::PulledLever(lever));
                if world.lighting == Lighting::Switched {
                    self.light = Lightmap::new(world);
                }
                cues.play(Sound::Key);
                cues.play(Sound::Door);
            }
            Event::ShotHitWall(shot) => {
                self.add_sparks(shot.at, 3, COLORS.interface.ember);
                if let ShotKind::Bolt(seat) = shot.kind {
                    cues.play_for(seat, Sound::Ricochet);
                }
            }
            Event::ShotGlanced { from, to } => self.add_trail(from, to),
            Event::FireballTurned(at) => {
                self.add_sparks(at, 8, Color::WHITE);
                cues.play(Sound::Ricochet);
            }
            Event::Exploded(at) => {
                self.add_explosion(at, Fixed::percent(140));
                self.add_sparks(at, 12, COLORS.interface.ember);
                cues.play(Sound::Explosion);
            }
            Event::ExitUnsealed => {
                self.notify_all(Notice::ExitUnsealed);
                // The exit's light turns from red to green.
                self.light = Lightmap::new(world);
            }
            Event::ExitReached => {
                for player in &mut self.players {
                    player.wobble_left = WOBBLE_TIME;
                }
                cues.play(Sound::Teleport);
            }
            Event::TimeShort => {
                cues.play(Sound::Warning);
                explain(world, PAR_LESSON, cues);
            }
            Event::TallyLinePaid { points: 0 } => cues.play(Sound::Tally),
            Event::TallyLinePaid { .. } => cues.play(Sound::Bonus),
        }
    }

    pub(super) fn notify_all(&mut self, notice: Notice) {
        for player in &mut self.players {
            player.show_notice(notice);
        }
    }

    fn react_to_kill(&mut self, monster: &Monster, by: Option<Seat>, cues: &mut Cues) {
        let spec = monster.spec();
        self.add_sparks(monster.at, 12, Picture::of_monster(monster.kind).color());
        match spec.death {
            Death::FallsInFlames => self.add_explosion(monster.at, spec.height),
            // A real explosion has an event of its own.
            Death::Falls | Death::Explodes => {}
        }
        if by.is_some() && !monster.is_minion() {
            self.add_popup(monster.at, spec.points, Color::WHITE);
        }
        cues.play(if spec.health < HEAVY_HEALTH { Sound::Pop } else { Sound::Explosion });
    }

    fn react_to_player(
        &mut self,
        world: &World,
        player: &Player,
        event: PlayerEvent,
        cues: &mut Cues,
    ) {
        let seat = player.seat;
        let own = self.of_player_mut(seat);
        match event {
            PlayerEvent::Stepped => cues.play_for(seat, Sound::Step),
            PlayerEvent::CrossedVortexEdge => cues.play_for(seat, Sound::Jump),
            PlayerEvent::OpenedDoor => cues.play_for(seat, Sound::Door),
            PlayerEvent::Teleported => {
                own.wobble_left = WOBBLE_TIME;
                cues.play_for(seat, Sound::Teleport);
            }
            PlayerEvent::StoppedBy(barrier) => self.react_to_barrier(seat, barrier, cues),
            PlayerEvent::NearSecret => own.show_notice(Notice::NearSecret),
            PlayerEvent::FoundSecret => {
                own.show_notice(Notice::FoundSecret);
                cues.play(Sound::Secret);
            }
            PlayerEvent::PickedUp(kind) => self.react_to_item(player, kind, cues),
            PlayerEvent::Fired(weapon) => {
                own.recoil_left = RECOIL_TIME;
                own.muzzle_light = if weapon == Weapon::Blaster { 30 } else { 44 };
                explain(world, item_lesson(ItemKind::Weapon(weapon)), cues);
                play_shot(player, weapon, cues);
            }
            PlayerEvent::LanceBeam { end } => {
                let muzzle = player.at + (end - player.at).normalized() * Fixed::HALF;
                self.add_beam(
                    AirPosition { at: muzzle, height: Fixed::percent(40) },
                    AirPosition { at: end, height: Fixed::percent(45) },
                );
            }
            PlayerEvent::ChangedWeapon => {
                own.swap_left = SWAP_TIME;
                own.show_notice(Notice::ChangedWeapon(player.weapon));
                explain(world, SWAP_LESSON, cues);
                cues.play_for(seat, Sound::Land);
            }
            PlayerEvent::BurntByPool => {
                own.jiggle_left = JIGGLE_TIME / 2;
                own.damage_arrow_left = 0;
                cues.play_for(seat, Sound::Hurt);
            }
            PlayerEvent::HitRival(rival) => {
                self.add_sparks(world.player(rival).at, 4, rival.color());
                cues.play_for(seat, Sound::Hit);
            }
            PlayerEvent::Shielded => {
                own.show_notice(Notice::OwnShieldHolds);
                self.add_shield_flash(player.at, &PICTURES.ranger);
                // Whoever fired needs to hear it as much as its owner does.
                for listener in world.seats() {
                    cues.play_pitched(listener, Sound::Ricochet, SHIELD_PITCH);
                }
            }
            PlayerEvent::Hurt { from } => {
                own.flash.start(COLORS.interface.damage, HURT_PERCENTS);
                own.damage_from = from;
                own.damage_arrow_left = DAMAGE_ARROW_TIME;
                own.jiggle_left = JIGGLE_TIME;
                let is_behind =
                    (from - player.at).normalized().dot(player.angle.direction()) < -Fixed::HALF;
                if is_behind {
                    own.show_notice(Notice::HitFromBehind);
                    explain(world, BEHIND_LESSON, cues);
                }
                cues.play_for(seat, Sound::Hurt);
            }
            PlayerEvent::Healed => {
                let ahead = player.at + player.angle.direction() * Fixed::percent(120);
                self.add_sparks(ahead, 5, COLORS.interface.medkit_sparks);
            }
            PlayerEvent::WispFired => cues.play_pitched(seat, Sound::Blast, WISP_PITCH),
            PlayerEvent::GotSecondWind => {
                own.flash.start(Color::WHITE, HURT_PERCENTS);
                own.show_notice(Notice::SecondWind);
                cues.play_for(seat, Sound::ExtraLife);
            }
            PlayerEvent::Died => {
                self.add_sparks(player.at, 16, seat.color());
                cues.play_for(seat, Sound::Death);
            }
            PlayerEvent::Revived => {
                own.wobble_left = WOBBLE_TIME;
                own.shutter_left = SHUTTER_TIME;
                own.notice = None;
                explain(world, DEATH_LESSON, cues);
                cues.play_for(seat, Sound::Spawn);
            }
            PlayerEvent::ScoredFrag => {
                own.show_notice(Notice::ScoredFrag);
                cues.play_for(seat, Sound::Bonus);
            }
            PlayerEvent::ExtraLife => {
                own.show_notice(Notice::ExtraLife);
                cues.play_for(seat, Sound::ExtraLife);
            }
        }
    }

    /// This happens on every tick of pushing against a barrier, but sounds only on the first.
    fn react_to_barrier(&mut self, seat: Seat, barrier: Barrier, cues: &mut Cues) {
        let own = self.of_player_mut(seat);
        // A player who is bitten from behind at a locked door needs to know about the bite.
        if own.notice == Some(Notice::HitFromBehind) {
            return;
        }
        let notice = match barrier {
            Barrier::Lock(key) => Notice::NeedsKey(key),
            Barrier::Gate(lever) => Notice::NeedsLever(lever),
            Barrier::TrapGate => Notice::TrapGateShut,
            Barrier::Boss => Notice::ExitSealed,
        };
        if own.notice != Some(notice) {
            cues.play_for(seat, Sound::Locked);
        }
        own.show_notice(notice);
    }

    fn react_to_item(&mut self, player: &Player, kind: ItemKind, cues: &mut Cues) {
        let (sound, color) = match kind {
            ItemKind::Gem => (Sound::Coin, COLORS.interface.gem_sparks),
            ItemKind::Crown => (Sound::Bonus, COLORS.interface.crown_sparks),
            ItemKind::Medkit => (Sound::Munch, COLORS.interface.medkit_sparks),
            ItemKind::Overdrive => {
                self.of_player_mut(player.seat).show_notice(Notice::Overdrive);
                (Sound::PowerUp, COLORS.interface.power_up_sparks)
            }
            ItemKind::Weapon(_) => (Sound::PowerUp, Color::WHITE),
            ItemKind::Ammo(_) => (Sound::Tally, Picture::of_item(kind).color()),
            ItemKind::Key(key) => {
                self.notify_all(Notice::FoundKey(key));
                (Sound::Key, key.color())
            }
        };
        // Gems and ammunition are too common to repaint the screen for.
        if !matches!(kind, ItemKind::Gem | ItemKind::Ammo(_)) {
            self.of_player_mut(player.seat).flash.start(color, PICK_UP_PERCENTS);
        }
        // The item itself is under the player's nose, where nothing can be seen.
        let ahead = player.at + player.angle.direction() * Fixed::percent(170);
        self.add_sparks(ahead, 6, color);
        if kind.points() > 0 {
            self.add_popup(ahead, kind.points(), color);
        }
        cues.play_for(player.seat, sound);
    }
}

fn play_shot(player: &Player, weapon: Weapon, cues: &mut Cues) {
    let (sound, pitch) = match weapon {
        Weapon::Blaster => (Sound::Blast, 0),
        Weapon::Scattergun => (Sound::Blast, -7),
        Weapon::Lance => (Sound::Shot, -5),
        Weapon::Launcher => (Sound::Throw, -9),
    };
    let boost = if player.timers.overdrive > 0 { OVERDRIVE_PITCH } else { 0 };
    cues.play_pitched(player.seat, sound, pitch + boost);
}
