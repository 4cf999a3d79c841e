//! Takes the place of `docker.rs` in a build without the feature `image`, where no container can exist.

use std::sync::Arc;

use super::{Image, UNSUPPORTED};
use crate::check::replay::Disk;

#[derive(Clone)]
pub enum Container {}

pub enum Started {}

#[derive(Debug, thiserror::Error)]
#[error("{UNSUPPORTED}")]
pub struct ImageError;

impl Container {
    pub fn is_remote() -> bool {
        false
    }

    pub async fn new(_: Image) -> Result<Self, ImageError> {
        Err(ImageError)
    }

    pub fn name(&self) -> &str {
        match *self {}
    }

    pub fn disk(&self) -> Arc<dyn Disk> {
        match *self {}
    }

    pub async fn needs_pull(&self) -> bool {
        match *self {}
    }

    pub async fn pull(&self) -> Result<(), ImageError> {
        match *self {}
    }

    pub async fn start(&self) -> Result<Started, ImageError> {
        match *self {}
    }

    pub async fn addresses(&self, _: &Started) -> Result<Vec<String>, ImageError> {
        match *self {}
    }

    pub async fn has_own_database(&self) -> bool {
        match *self {}
    }

    pub async fn ending(&self) -> Option<String> {
        match *self {}
    }

    pub async fn with_log(&self, _: &str) -> String {
        match *self {}
    }

    pub async fn remove(&self) -> Result<(), ImageError> {
        match *self {}
    }
}
