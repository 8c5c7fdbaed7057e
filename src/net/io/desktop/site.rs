//! The *site*, which is the browser game's files: finding their folder, and serving them.

use crate::language::Language;
use axum::http::header::{ACCEPT_LANGUAGE, CACHE_CONTROL};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::map_response;
use axum::response::{Html, Response};
use axum::routing::get;
use axum::{Extension, Router};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use tower_http::services::ServeDir;

/// The header which tells a page that the server it came from has rooms, and does not only serve files.
const HAS_ROOMS_HEADER: &str = "dead-reckoning-rooms";
/// The header which tells a page whether it came from a player's game, and so cannot be loaded once that is closed.
const HOST_HEADER: &str = "dead-reckoning-host";

/// The page for a server that has no site. Each blank in it is a name between two at signs.
const INVITATION_TEMPLATE: &str = include_str!("../../../../assets/invitation.html");

/// Who serves a page, as seen from the browser that asks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ServedBy {
    /// The `serve` command, which keeps running between games.
    StandaloneServer,
    /// A host's game, which the browser has reached from another machine or by loopback.
    RemoteHost,
    /// A host's game on the browser's own machine, so an invitation is most likely the player's own.
    LocalHost,
}

/// The folder that was given to [`set_folder`]. It is never saved with a game, because a game's file could then make the
/// server hand out any folder.
static CHOSEN_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Chooses the site's folder for every server that this process starts. Only the first call has any effect.
pub fn set_folder(folder: PathBuf) {
    _ = CHOSEN_FOLDER.set(folder);
}

pub fn is_site_folder(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

/// The first of the possible folders that holds a site.
pub(super) fn find_folder() -> Option<PathBuf> {
    let candidates = [
        CHOSEN_FOLDER.get().cloned(),
        folder_from_environment(),
        folder_beside_program(),
    ];
    candidates.into_iter().flatten().find(|folder| is_site_folder(folder))
}

fn folder_from_environment() -> Option<PathBuf> {
    let folder = env::var_os("DEAD_RECKONING_WEB")?;
    if folder.is_empty() {
        None
    } else {
        Some(PathBuf::from(folder))
    }
}

fn folder_beside_program() -> Option<PathBuf> {
    let program = env::current_exe().ok()?.canonicalize().ok()?;
    Some(program.with_file_name("web"))
}

/// The routes that serve the site in `folder`. With no folder, only the invitation page is served.
pub(super) fn router<State: Clone + Send + Sync + 'static>(folder: Option<PathBuf>) -> Router<State> {
    match folder {
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder).precompressed_gzip())
            .layer(map_response(add_response_headers)),
        None => Router::new().route("/", get(invitation_page)),
    }
}

/// The page that a browser gets from a server with no site, in the browser's language.
async fn invitation_page(request_headers: HeaderMap) -> Html<String> {
    let accept_language = request_headers.get(ACCEPT_LANGUAGE);
    let locales = accept_language
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let language = Language::from_preferred_locales(locales.split(','));

    let mut page = String::new();
    for piece in INVITATION_TEMPLATE.split('@') {
        page.push_str(match piece {
            "tag" => language.tag(),
            message_id if message_id.starts_with("page-") => language.plain_message(message_id),
            markup => markup,
        });
    }
    Html(page)
}

/// Adds the headers that every file of the site is served with. `web/site/address.js` reads this project's two.
async fn add_response_headers(Extension(served_by): Extension<ServedBy>, mut response: Response) -> Response {
    let headers = response.headers_mut();

    // This header is never left out, since a browser's cached copy keeps any header that a later response omits.
    let host = match served_by {
        ServedBy::StandaloneServer => "none",
        ServedBy::RemoteHost => "elsewhere",
        ServedBy::LocalHost => "here",
    };
    headers.insert(HOST_HEADER, HeaderValue::from_static(host));

    // The next host at this address may have another version, so a browser must ask before it uses its cached copy.
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(HAS_ROOMS_HEADER, HeaderValue::from_static("1"));
    response
}
