export { UNDETERMINED, type Guess } from './guess.ts';
export { loadIdentifier, SAMPLE_LENGTH, type Identifier } from './identifier.ts';
export { profile } from './profile.ts';
export { LanguageResolver, type Resolved } from './resolver.ts';
