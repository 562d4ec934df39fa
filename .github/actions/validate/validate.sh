#!/usr/bin/env bash
exec "${DECKCHECK:-deckcheck}" action
