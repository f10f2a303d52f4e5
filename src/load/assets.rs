//! A game's files, on disk or in the program, and values that follow them as they change.

use alloc::rc::{Rc, Weak};
use alloc::{borrow::Cow, string::String, vec::Vec};
use core::cell::RefCell;
use std::path::{Component, Path, PathBuf};
use std::{fs, time::SystemTime};

use super::file::{self, Load};
use crate::Error;

/// The folder that a game's files come from. Clones share what is watched.
///
/// ```no_run
/// # use blitgrid::prelude::*;
/// let assets = Assets::folder("assets");
/// let logo: Image = assets.load("logo.png")?;
/// let sky: Live<Image> = assets.watch("sky.png")?;
/// println!("{}", sky.get().width());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Assets(Rc<Shared>);

struct Shared {
    origin: Origin,
    watched: RefCell<Vec<Weak<dyn Reload>>>,
}

enum Origin {
    Folder(PathBuf),
    Embedded(Vec<(String, &'static [u8])>),
}

/// Each file that a load asked for, and how it stood just before it was read.
type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

impl Assets {
    /// The files in a folder on disk. They may not name files outside it, which
    /// could not be embedded with them.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self::new(Origin::Folder(path.into()))
    }

    /// Files that are part of the program, each under its path in an imagined folder.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// let cards = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/cards.png"));
    /// let assets = Assets::embedded(&[("cards.png", cards)]);
    /// assert_eq!(assets.load::<Image>("cards.png")?.width(), 510);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn embedded(files: &[(&str, &'static [u8])]) -> Self {
        let files = files.iter().map(|&(name, bytes)| (file::name_of(&inside(name)), bytes));
        Self::new(Origin::Embedded(files.collect()))
    }

    fn new(origin: Origin) -> Self {
        Self(Rc::new(Shared { origin, watched: RefCell::default() }))
    }

    /// Loads a file once.
    ///
    /// # Errors
    /// As for [`Load::load`].
    pub fn load<T: Load>(&self, name: &str) -> Result<T, Error> {
        self.0.origin.load(name).0
    }

    /// Loads a file, and loads it again at each [`reload`](Self::reload) after it,
    /// or a file that it names, has changed.
    ///
    /// # Errors
    /// As for [`Load::load`].
    pub fn watch<T: Load + 'static>(&self, name: &str) -> Result<Live<T>, Error> {
        let (value, stamps) = self.0.origin.load(name);
        let value = RefCell::new(Rc::new(value?));
        let slot = Rc::new(Slot { name: name.into(), value, stamps: RefCell::new(stamps) });
        let mut watched = self.0.watched.borrow_mut();
        watched.retain(|slot| slot.strong_count() > 0);
        watched.push(Rc::<Slot<T>>::downgrade(&slot));
        Ok(Live(slot))
    }

    /// Brings every [`Live`] value up to date; `Window::watch` has the window do
    /// this. Returns, for each one whose files have changed, its name, or the
    /// reason why it keeps its last good value.
    pub fn reload(&self) -> Vec<Result<String, Error>> {
        let watched = self.0.watched.borrow().clone();
        watched.iter().filter_map(|slot| slot.upgrade()?.reload(&self.0.origin)).collect()
    }
}

impl Origin {
    fn load<T: Load>(&self, name: &str) -> (Result<T, Error>, Stamps) {
        let stamps = RefCell::new(Stamps::new());
        let value = file::decode_path(&inside(name), &|path| {
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(file::missing("it is outside the asset folder"));
            }
            match self {
                Self::Folder(folder) => {
                    let path = folder.join(path);
                    stamps.borrow_mut().push((path.clone(), stamp(&path)));
                    file::read_disk(&path).map(Cow::Owned)
                }
                Self::Embedded(files) => {
                    let name = file::name_of(path);
                    let exact = files.iter().find(|file| file.0 == name);
                    exact
                        .or_else(|| files.iter().find(|file| file.0.eq_ignore_ascii_case(&name)))
                        .map(|file| Cow::Borrowed(file.1))
                        .ok_or_else(|| file::missing("no such file is embedded"))
                }
            }
        });
        (value, stamps.into_inner())
    }
}

fn inside(name: &str) -> PathBuf {
    file::join(Path::new(""), name)
}

/// Polling a few files is cheap, and unlike change notices it works on every file system.
fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let facts = fs::metadata(file::on_disk(path)).ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

/// A value from [`Assets::watch`], which is replaced when its files change.
/// Clones share the value.
pub struct Live<T>(Rc<Slot<T>>);

struct Slot<T> {
    name: String,
    value: RefCell<Rc<T>>,
    stamps: RefCell<Stamps>,
}

impl<T> Live<T> {
    /// The value as it is now. Ask again in each update and each draw.
    pub fn get(&self) -> Rc<T> {
        self.0.value.borrow().clone()
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

trait Reload {
    fn reload(&self, origin: &Origin) -> Option<Result<String, Error>>;
}

impl<T: Load> Reload for Slot<T> {
    fn reload(&self, origin: &Origin) -> Option<Result<String, Error>> {
        if self.stamps.borrow().iter().all(|(path, seen)| stamp(path) == *seen) {
            return None;
        }
        // A failed load stops at the file to blame, so its stamps are the ones to wait on.
        let (value, stamps) = origin.load(&self.name);
        self.stamps.replace(stamps);
        Some(value.map(|value| {
            self.value.replace(Rc::new(value));
            self.name.clone()
        }))
    }
}

/// The [`Assets`] in a folder: read from disk in a debug build, so that they can
/// reload, and embedded in a release build or for the web.
///
/// The path starts with `$CARGO_MANIFEST_DIR`, the folder of your `Cargo.toml`.
///
/// ```
/// # use blitgrid::prelude::*;
/// let assets = blitgrid::assets!("$CARGO_MANIFEST_DIR/assets");
/// let cards: Image = assets.load("cards.png")?;
/// # Ok::<(), Error>(())
/// ```
#[cfg(feature = "embed")]
#[macro_export]
macro_rules! assets {
    ($folder:tt) => {{
        #[cfg(all(debug_assertions, not(target_family = "wasm")))]
        let assets = $crate::Assets::folder(
            $folder.replace("$CARGO_MANIFEST_DIR", ::core::env!("CARGO_MANIFEST_DIR")),
        );
        #[cfg(not(all(debug_assertions, not(target_family = "wasm"))))]
        let assets = $crate::embedded_assets!($folder);
        assets
    }};
}

/// Like [`assets!`], and embedded in every build.
#[cfg(feature = "embed")]
#[macro_export]
macro_rules! embedded_assets {
    ($folder:tt) => {{
        use $crate::include_dir;
        static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
        $crate::Assets::from_dir(&FOLDER)
    }};
}

#[cfg(feature = "embed")]
impl Assets {
    #[doc(hidden)]
    pub fn from_dir(folder: &'static include_dir::Dir) -> Self {
        let (mut folders, mut files) = (alloc::vec![folder], Vec::new());
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|it| (file::name_of(it.path()), it.contents())));
        }
        Self::new(Origin::Embedded(files))
    }
}
