//! The sounds, sparks and notices that answer each event.

use super::effects::Effects;
use super::head::Notice;
use super::lessons::{
    BEHIND_LESSON, DEATH_LESSON, PAR_LESSON, SWAP_LESSON, explain, item_lesson, monster_lesson,
};
use super::light::Lightmap;
use crate::games::raybox::art::{ICE_GLOW, Shape};
use crate::games::raybox::level::{Fixed, ItemKind, Lighting, Missile, MonsterKind, Weapon};
use crate::games::raybox::rules::{Event, Monster, Obstacle, Player, PlayerEvent, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Cues, Sound};

const EMBER: Color = Color::cube(5, 3, 0);
/// A shield rings this many semitones higher than a wall.
const SHIELD_PITCH: i8 = 7;

impl Effects {
    pub fn react(&mut self, world: &World, event: Event, cues: &mut Cues) {
        match event {
            Event::Player(seat, event) => self.follow(world, world.player(seat), event, cues),
            Event::Noticed => cues.play(Sound::Alert),
            Event::Attacked(kind) if monster_stats(kind).attack == Attack::Bite => {
                cues.play(Sound::Throw)
            }
            Event::Attacked(_) => cues.play(Sound::EnemyShot),
            Event::Hatched(at) => {
                self.spray(at, 6, Shape::Queen.color());
                cues.play(Sound::Spawn);
            }
            Event::Blinked(at) => {
                self.spray(at, 10, Shape::Wraith.color());
                cues.play(Sound::Wither);
            }
            Event::Blocked(seat, monster) => {
                self.flash_shield(monster.at, Shape::of_monster(monster.kind));
                if let Some(seat) = seat {
                    let notice =
                        if monster.is_guarding() { Notice::Blocked } else { Notice::TurretShield };
                    self.heads[seat.index()].tell(notice);
                    cues.play_pitched(seat, Sound::Ricochet, SHIELD_PITCH);
                    explain(world, monster_lesson(monster.kind), cues);
                }
            }
            Event::Pulled(circuit) => {
                self.heads.iter_mut().for_each(|head| head.tell(Notice::Pulled(circuit)));
                if world.lighting == Lighting::Switched {
                    self.light = Lightmap::new(world);
                }
                [Sound::Key, Sound::Door].into_iter().for_each(|sound| cues.play(sound));
            }
            Event::HitWall(shot) => {
                self.spray(shot.at, 3, EMBER);
                if let Missile::Bolt(seat) = shot.missile {
                    cues.play_for(seat, Sound::Ricochet);
                }
            }
            Event::Wounded(seat, Monster { at, kind, health: 1.., .. }) => {
                self.spray(at, 3, Shape::of_monster(kind).color());
                seat.into_iter().for_each(|seat| cues.play_for(seat, Sound::Hit));
            }
            Event::Wounded(seat, monster @ Monster { at, kind, .. }) => {
                self.spray(at, 12, Shape::of_monster(kind).color());
                if kind.is_boss() || kind == MonsterKind::Turret {
                    self.burst(at, Shape::of_monster(kind).picture().height);
                }
                if seat.is_some() && !monster.hatched {
                    self.popup(at, monster.stats().points, Color::WHITE);
                }
                cues.play(if monster.stats().health < 5 { Sound::Pop } else { Sound::Explosion });
            }
            Event::Exploded(at) => {
                self.burst(at, Fixed::percent(140));
                self.spray(at, 12, EMBER);
                cues.play(Sound::Explosion);
            }
            Event::Unsealed => self.heads.iter_mut().for_each(|head| head.tell(Notice::Unsealed)),
            Event::Exited => {
                self.heads.iter_mut().for_each(|head| head.wobble = WOBBLE_TIME);
                cues.play(Sound::Teleport);
            }
            Event::TimeShort => {
                cues.play(Sound::Warning);
                explain(world, PAR_LESSON, cues);
            }
            Event::Tallied(points) => {
                cues.play(if points > 0 { Sound::Bonus } else { Sound::Tally })
            }
        }
    }

    fn follow(&mut self, world: &World, player: &Player, event: PlayerEvent, cues: &mut Cues) {
        let (seat, head) = (player.seat, &mut self.heads[player.seat.index()]);
        let sound = match event {
            PlayerEvent::Stepped => Sound::Step,
            PlayerEvent::Tipped => Sound::Jump,
            PlayerEvent::OpenedDoor => Sound::Door,
            PlayerEvent::Teleported => {
                head.wobble = WOBBLE_TIME;
                Sound::Teleport
            }
            PlayerEvent::Refused(_) if head.notice == Some(Notice::Behind) => return,
            PlayerEvent::Refused(obstacle) => {
                let notice = match obstacle {
                    Obstacle::Lock(key) => Notice::Needs(key),
                    Obstacle::Gate(circuit) => Notice::Barred(circuit),
                    Obstacle::Boss => Notice::Sealed,
                };
                if head.notice != Some(notice) {
                    cues.play_for(seat, Sound::Locked);
                }
                return head.tell(notice);
            }
            PlayerEvent::NearSecret => return head.tell(Notice::Hollow),
            PlayerEvent::FoundSecret => {
                head.tell(Notice::Secret);
                return cues.play(Sound::Secret);
            }
            PlayerEvent::PickedUp(kind) => self.pick_up(player, kind),
            PlayerEvent::Fired(weapon) => {
                (head.recoil, head.flash) =
                    (RECOIL_TIME, if weapon == Weapon::Blaster { 30 } else { 44 });
                explain(world, item_lesson(ItemKind::Weapon(weapon)), cues);
                let (sound, pitch) = match weapon {
                    Weapon::Blaster => (Sound::Blast, 0),
                    Weapon::Scattergun => (Sound::Blast, -7),
                    Weapon::Lance => (Sound::Shot, -5),
                    Weapon::Launcher => (Sound::Throw, -9),
                };
                return cues.play_pitched(
                    seat,
                    sound,
                    pitch + if player.timers.overdrive > 0 { 5 } else { 0 },
                );
            }
            PlayerEvent::Beam(to) => {
                let from = player.at + (to - player.at).unit() * Fixed::HALF;
                return self.beam(
                    (from, Fixed::percent(40)),
                    (to, Fixed::percent(45)),
                    BEAM_TIME,
                    Color(ICE_GLOW[1]),
                );
            }
            PlayerEvent::ChangedWeapon => {
                head.swap = SWAP_TIME;
                explain(world, SWAP_LESSON, cues);
                head.tell(Notice::Armed(player.weapon));
                Sound::Land
            }
            PlayerEvent::Burnt => {
                (head.jiggle, head.threat_left) = (JIGGLE_TIME / 2, 0);
                Sound::Hurt
            }
            PlayerEvent::HitRival(rival) => {
                self.spray(world.player(rival).at, 4, rival.color());
                Sound::Hit
            }
            PlayerEvent::Shielded => {
                head.tell(Notice::Shielded);
                self.flash_shield(player.at, Shape::Ranger);
                // Whoever fired needs to hear it as much as its owner does.
                for listener in world.seats() {
                    cues.play_pitched(listener, Sound::Ricochet, SHIELD_PITCH);
                }
                return;
            }
            PlayerEvent::Hurt(from) => {
                (head.threat, head.threat_left, head.jiggle) = (from, THREAT_TIME, JIGGLE_TIME);
                if (from - player.at).unit().dot(player.angle.facing()) < -Fixed::HALF {
                    head.tell(Notice::Behind);
                    explain(world, BEHIND_LESSON, cues);
                }
                Sound::Hurt
            }
            PlayerEvent::Died => {
                self.spray(player.at, 16, seat.color());
                Sound::Death
            }
            PlayerEvent::Revived => {
                (head.wobble, head.shutter, head.notice) = (WOBBLE_TIME, SHUTTER_TIME, None);
                explain(world, DEATH_LESSON, cues);
                Sound::Spawn
            }
            PlayerEvent::Fragged => {
                head.tell(Notice::Frag);
                Sound::Bonus
            }
            PlayerEvent::ExtraLife => {
                head.tell(Notice::ExtraLife);
                Sound::ExtraLife
            }
        };
        cues.play_for(seat, sound);
    }

    fn pick_up(&mut self, player: &Player, kind: ItemKind) -> Sound {
        let (sound, color) = match kind {
            ItemKind::Gem => (Sound::Coin, Color::cube(1, 5, 5)),
            ItemKind::Crown => (Sound::Bonus, Color::cube(5, 4, 0)),
            ItemKind::Medkit => (Sound::Munch, Color::cube(1, 5, 1)),
            ItemKind::Overdrive => {
                self.heads[player.seat.index()].tell(Notice::Overdrive);
                (Sound::PowerUp, Color::cube(5, 5, 1))
            }
            ItemKind::Weapon(_) => (Sound::PowerUp, Color::WHITE),
            ItemKind::Ammo(_) => (Sound::Tally, Shape::of_item(kind).color()),
            ItemKind::Key(key) => {
                self.heads.iter_mut().for_each(|head| head.tell(Notice::Found(key)));
                (Sound::Key, key.color())
            }
        };
        // The item itself is under the player's nose, where nothing can be seen.
        let ahead = player.at + player.angle.facing() * Fixed::percent(170);
        self.spray(ahead, 6, color);
        if item_points(kind) > 0 {
            self.popup(ahead, item_points(kind), color);
        }
        sound
    }
}
