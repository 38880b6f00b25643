// Generated from proto/ by `npm run generate`. Do not edit.

import type { MethodDefinition } from '@grpc/proto-loader';

export interface WireAcknowledgementInput {
  'received'?: (number);
}

export interface WireAcknowledgement {
  'received': (number);
}

export interface WireAdmitInput {
  'token'?: (Buffer | Uint8Array | string);
}

export interface WireAdmit {
  'token': (Buffer);
}

export interface WireAnswerInput {
  'cell'?: (number);
  'result'?: (WireShotResultInput);
  'salt'?: (Buffer | Uint8Array | string);
  'shipIndex'?: (number);
  'ship'?: (WireShipOpeningInput | null);
}

export interface WireAnswer {
  'cell': (number);
  'result': (WireShotResult);
  'salt': (Buffer);
  'shipIndex': (number);
  'ship': (WireShipOpening | null);
}

export const BounceReason = {
  BOUNCE_REASON_UNSPECIFIED: 'BOUNCE_REASON_UNSPECIFIED',
  BOUNCE_REASON_TOO_FAST: 'BOUNCE_REASON_TOO_FAST',
  BOUNCE_REASON_UNREACHABLE: 'BOUNCE_REASON_UNREACHABLE',
} as const;

export type WireBounceReasonInput =
  | 'BOUNCE_REASON_UNSPECIFIED'
  | 0
  | 'BOUNCE_REASON_TOO_FAST'
  | 1
  | 'BOUNCE_REASON_UNREACHABLE'
  | 2

export type WireBounceReason = typeof BounceReason[keyof typeof BounceReason]

export interface WireChatInput {
  'text'?: (string);
}

export interface WireChat {
  'text': (string);
}

export interface WireClaimInput {
  'early'?: (boolean);
  'absent'?: (boolean);
}

export interface WireClaim {
  'early': (boolean);
  'absent': (boolean);
}

export interface WireCommitInput {
  'cells'?: (Buffer | Uint8Array | string)[];
  'ships'?: (Buffer | Uint8Array | string)[];
}

export interface WireCommit {
  'cells': (Buffer)[];
  'ships': (Buffer)[];
}

export interface WireEnterInput {
  'versions'?: (WireRelayVersionsInput | null);
  'code'?: (string);
  'pass'?: (Buffer | Uint8Array | string);
}

export interface WireEnter {
  'versions': (WireRelayVersions | null);
  'code': (string);
  'pass': (Buffer);
}

export interface WireEnvelopeInput {
  'number'?: (number);
  'received'?: (number);
  'commit'?: (WireCommitInput | null);
  'shot'?: (WireShotInput | null);
  'answer'?: (WireAnswerInput | null);
  'resign'?: (WireResignInput | null);
  'claim'?: (WireClaimInput | null);
  'reveal'?: (WireRevealInput | null);
  'rematch'?: (WireRematchInput | null);
  'leave'?: (WireLeaveInput | null);
  'chat'?: (WireChatInput | null);
  'race'?: (WireRaceMessageInput | null);
  'message'?: "commit"|"shot"|"answer"|"resign"|"claim"|"reveal"|"rematch"|"leave"|"chat"|"race";
}

export interface WireEnvelope {
  'number': (number);
  'received': (number);
  'commit'?: (WireCommit | null);
  'shot'?: (WireShot | null);
  'answer'?: (WireAnswer | null);
  'resign'?: (WireResign | null);
  'claim'?: (WireClaim | null);
  'reveal'?: (WireReveal | null);
  'rematch'?: (WireRematch | null);
  'leave'?: (WireLeave | null);
  'chat'?: (WireChat | null);
  'race'?: (WireRaceMessage | null);
}

export interface WireHelloInput {
  'version'?: (number);
  'oldestVersion'?: (number);
  'name'?: (string);
  'nonce'?: (Buffer | Uint8Array | string);
  'secret'?: (Buffer | Uint8Array | string);
  'rules'?: (string)[];
  'series'?: (Buffer | Uint8Array | string);
  'received'?: (number);
  'returnKey'?: (Buffer | Uint8Array | string);
  'member'?: (WireMemberProofInput | null);
}

export interface WireHello {
  'version': (number);
  'oldestVersion': (number);
  'name': (string);
  'nonce': (Buffer);
  'secret': (Buffer);
  'rules': (string)[];
  'series': (Buffer);
  'received': (number);
  'returnKey': (Buffer);
  'member': (WireMemberProof | null);
}

export interface WireHoldRoomRequestInput {
  'open'?: (WireOpenRoomInput | null);
  'state'?: (WireRoomStateInput | null);
  'frame'?: "open"|"state";
}

export interface WireHoldRoomRequest {
  'open'?: (WireOpenRoom | null);
  'state'?: (WireRoomState | null);
}

export interface WireHoldRoomResponseInput {
  'opened'?: (WireRoomOpenedInput | null);
  'knock'?: (WireKnockInput | null);
  'refusal'?: (WireRelayRefusalInput | null);
  'frame'?: "opened"|"knock"|"refusal";
}

export interface WireHoldRoomResponse {
  'opened'?: (WireRoomOpened | null);
  'knock'?: (WireKnock | null);
  'refusal'?: (WireRelayRefusal | null);
}

export interface WireKnockInput {
  'token'?: (Buffer | Uint8Array | string);
}

export interface WireKnock {
  'token': (Buffer);
}

export interface WireLeaveInput {
}

export interface WireLeave {
}

export interface LinkServiceDefinition {
  Play: MethodDefinition<WirePlayRequestInput, WirePlayResponseInput, WirePlayRequest, WirePlayResponse>
}

export interface WireListRoomsRequestInput {
  'versions'?: (WireRelayVersionsInput | null);
}

export interface WireListRoomsRequest {
  'versions': (WireRelayVersions | null);
}

export interface WireListRoomsResponseInput {
  'rooms'?: (WireListedRoomInput)[];
  'refusal'?: (WireRelayRefusalInput | null);
}

export interface WireListRoomsResponse {
  'rooms': (WireListedRoom)[];
  'refusal': (WireRelayRefusal | null);
}

export interface WireListedMeleeInput {
  'tag'?: (Buffer | Uint8Array | string);
  'players'?: (number);
  'names'?: (string)[];
  'playing'?: (boolean);
}

export interface WireListedMelee {
  'tag': (Buffer);
  'players': (number);
  'names': (string)[];
  'playing': (boolean);
}

export interface WireListedRaceInput {
  'racers'?: (number);
  'names'?: (string)[];
  'round'?: (number);
}

export interface WireListedRace {
  'racers': (number);
  'names': (string)[];
  'round': (number);
}

export interface WireListedRoomInput {
  'code'?: (string);
  'listing'?: (WireListingInput | null);
  'race'?: (WireListedRaceInput | null);
}

export interface WireListedRoom {
  'code': (string);
  'listing': (WireListing | null);
  'race': (WireListedRace | null);
}

export interface WireListingInput {
  'name'?: (string);
  'rules'?: (string);
  'fingerprint'?: (Buffer | Uint8Array | string);
  'melee'?: (WireListedMeleeInput | null);
}

export interface WireListing {
  'name': (string);
  'rules': (string);
  'fingerprint': (Buffer);
  'melee': (WireListedMelee | null);
}

export const LobbyStage = {
  LOBBY_STAGE_UNSPECIFIED: 'LOBBY_STAGE_UNSPECIFIED',
  LOBBY_STAGE_NOT_READY: 'LOBBY_STAGE_NOT_READY',
  LOBBY_STAGE_READY: 'LOBBY_STAGE_READY',
  LOBBY_STAGE_PLAYING: 'LOBBY_STAGE_PLAYING',
} as const;

export type WireLobbyStageInput =
  | 'LOBBY_STAGE_UNSPECIFIED'
  | 0
  | 'LOBBY_STAGE_NOT_READY'
  | 1
  | 'LOBBY_STAGE_READY'
  | 2
  | 'LOBBY_STAGE_PLAYING'
  | 3

export type WireLobbyStage = typeof LobbyStage[keyof typeof LobbyStage]

export interface WireLobbyStatusInput {
  'entry'?: (number);
  'stage'?: (WireLobbyStageInput);
  'melee'?: (Buffer | Uint8Array | string);
  'keys'?: (Buffer | Uint8Array | string)[];
  'wanted'?: (number);
  'totals'?: (WireMeleeTotalsInput | null);
}

export interface WireLobbyStatus {
  'entry': (number);
  'stage': (WireLobbyStage);
  'melee': (Buffer);
  'keys': (Buffer)[];
  'wanted': (number);
  'totals': (WireMeleeTotals | null);
}

export interface WireMeleeAnswersInput {
  'answers'?: (WireAnswerInput)[];
}

export interface WireMeleeAnswers {
  'answers': (WireAnswer)[];
}

export interface WireMeleeDoneInput {
}

export interface WireMeleeDone {
}

export interface WireMeleeOpenInput {
  'cell'?: (number);
  'salt'?: (Buffer | Uint8Array | string);
}

export interface WireMeleeOpen {
  'cell': (number);
  'salt': (Buffer);
}

export interface WireMeleePassInput {
}

export interface WireMeleePass {
}

export interface WireMeleePickInput {
  'commitment'?: (Buffer | Uint8Array | string);
}

export interface WireMeleePick {
  'commitment': (Buffer);
}

export interface WireMeleeQuitInput {
  'from'?: (number);
}

export interface WireMeleeQuit {
  'from': (number);
}

export interface WireMeleeTotalInput {
  'key'?: (Buffer | Uint8Array | string);
  'total'?: (number);
}

export interface WireMeleeTotal {
  'key': (Buffer);
  'total': (number);
}

export interface WireMeleeTotalsInput {
  'number'?: (number);
  'players'?: (WireMeleeTotalInput)[];
}

export interface WireMeleeTotals {
  'number': (number);
  'players': (WireMeleeTotal)[];
}

export interface WireMeleeVoteInput {
  'out'?: (number)[];
}

export interface WireMeleeVote {
  'out': (number)[];
}

export interface WireMemberPresenceInput {
  'key'?: (Buffer | Uint8Array | string);
  'version'?: (number | string | Long);
  'name'?: (string);
  'computer'?: (string);
  'joinedAt'?: (number | string | Long);
  'addresses'?: (string)[];
  'fingerprint'?: (Buffer | Uint8Array | string);
  'linked'?: (Buffer | Uint8Array | string)[];
  'status'?: (WireLobbyStatusInput | null);
  'left'?: (boolean);
  'signature'?: (Buffer | Uint8Array | string);
}

export interface WireMemberPresence {
  'key': (Buffer);
  'version': (number);
  'name': (string);
  'computer': (string);
  'joinedAt': (number);
  'addresses': (string)[];
  'fingerprint': (Buffer);
  'linked': (Buffer)[];
  'status': (WireLobbyStatus | null);
  'left': (boolean);
  'signature': (Buffer);
}

export interface WireMemberProofInput {
  'key'?: (Buffer | Uint8Array | string);
  'proof'?: (Buffer | Uint8Array | string);
}

export interface WireMemberProof {
  'key': (Buffer);
  'proof': (Buffer);
}

export interface WireMeshFrameInput {
  'rounds'?: (WireMeshRoundsInput | null);
  'presences'?: (WireMeshPresencesInput | null);
  'lines'?: (WireMeshLinesInput | null);
  'have'?: (WireMeshHaveInput | null);
  'kind'?: "rounds"|"presences"|"lines"|"have";
}

export interface WireMeshFrame {
  'rounds'?: (WireMeshRounds | null);
  'presences'?: (WireMeshPresences | null);
  'lines'?: (WireMeshLines | null);
  'have'?: (WireMeshHave | null);
}

export interface WireMeshHaveInput {
  'ask'?: (number | string | Long);
  'answer'?: (number | string | Long);
  'holding'?: (WireMeshHoldingInput | null);
  'presences'?: (WireMeshLatestInput)[];
  'lines'?: (WireMeshLatestInput)[];
}

export interface WireMeshHave {
  'ask': (number);
  'answer': (number);
  'holding': (WireMeshHolding | null);
  'presences': (WireMeshLatest)[];
  'lines': (WireMeshLatest)[];
}

export interface WireMeshHoldingInput {
  'melee'?: (Buffer | Uint8Array | string);
  'ids'?: (Buffer | Uint8Array | string)[];
}

export interface WireMeshHolding {
  'melee': (Buffer);
  'ids': (Buffer)[];
}

export interface WireMeshLatestInput {
  'key'?: (Buffer | Uint8Array | string);
  'number'?: (number | string | Long);
}

export interface WireMeshLatest {
  'key': (Buffer);
  'number': (number);
}

export interface WireMeshLineInput {
  'from'?: (Buffer | Uint8Array | string);
  'number'?: (number | string | Long);
  'text'?: (string);
  'sealed'?: (WireSealedLineInput | null);
  'signature'?: (Buffer | Uint8Array | string);
}

export interface WireMeshLine {
  'from': (Buffer);
  'number': (number);
  'text': (string);
  'sealed': (WireSealedLine | null);
  'signature': (Buffer);
}

export interface WireMeshLinesInput {
  'lines'?: (WireMeshLineInput)[];
}

export interface WireMeshLines {
  'lines': (WireMeshLine)[];
}

export interface WireMeshPresencesInput {
  'presences'?: (WireMemberPresenceInput)[];
}

export interface WireMeshPresences {
  'presences': (WireMemberPresence)[];
}

export interface WireMeshRoundsInput {
  'messages'?: (WireRoundMessageInput)[];
}

export interface WireMeshRounds {
  'messages': (WireRoundMessage)[];
}

export interface WireOpenRaceRequestInput {
  'versions'?: (WireRelayVersionsInput | null);
  'name'?: (string);
  'listed'?: (boolean);
  'misses'?: (number);
  'reloadMs'?: (number);
}

export interface WireOpenRaceRequest {
  'versions': (WireRelayVersions | null);
  'name': (string);
  'listed': (boolean);
  'misses': (number);
  'reloadMs': (number);
}

export interface WireOpenRaceResponseInput {
  'code'?: (string);
  'refusal'?: (WireRelayRefusalInput | null);
}

export interface WireOpenRaceResponse {
  'code': (string);
  'refusal': (WireRelayRefusal | null);
}

export interface WireOpenRoomInput {
  'versions'?: (WireRelayVersionsInput | null);
  'code'?: (string);
  'ticket'?: (Buffer | Uint8Array | string);
  'state'?: (WireRoomStateInput | null);
}

export interface WireOpenRoom {
  'versions': (WireRelayVersions | null);
  'code': (string);
  'ticket': (Buffer);
  'state': (WireRoomState | null);
}

export const Orientation = {
  ORIENTATION_UNSPECIFIED: 'ORIENTATION_UNSPECIFIED',
  ORIENTATION_HORIZONTAL: 'ORIENTATION_HORIZONTAL',
  ORIENTATION_VERTICAL: 'ORIENTATION_VERTICAL',
} as const;

export type WireOrientationInput =
  | 'ORIENTATION_UNSPECIFIED'
  | 0
  | 'ORIENTATION_HORIZONTAL'
  | 1
  | 'ORIENTATION_VERTICAL'
  | 2

export type WireOrientation = typeof Orientation[keyof typeof Orientation]

export interface WirePairedInput {
  'maxFrameBytes'?: (number);
  'web'?: (WireWebAddressInput | null);
}

export interface WirePaired {
  'maxFrameBytes': (number);
  'web': (WireWebAddress | null);
}

export const Part = {
  PART_UNSPECIFIED: 'PART_UNSPECIFIED',
  PART_WAITING: 'PART_WAITING',
  PART_RACING: 'PART_RACING',
  PART_OUT: 'PART_OUT',
  PART_WON: 'PART_WON',
  PART_LOST: 'PART_LOST',
} as const;

export type WirePartInput =
  | 'PART_UNSPECIFIED'
  | 0
  | 'PART_WAITING'
  | 1
  | 'PART_RACING'
  | 2
  | 'PART_OUT'
  | 3
  | 'PART_WON'
  | 4
  | 'PART_LOST'
  | 5

export type WirePart = typeof Part[keyof typeof Part]

export interface WirePlayRequestInput {
  'hello'?: (WireHelloInput | null);
  'envelope'?: (WireEnvelopeInput | null);
  'acknowledgement'?: (WireAcknowledgementInput | null);
  'refusal'?: (WireRefusalInput | null);
  'mesh'?: (WireMeshFrameInput | null);
  'frame'?: "hello"|"envelope"|"acknowledgement"|"refusal"|"mesh";
}

export interface WirePlayRequest {
  'hello'?: (WireHello | null);
  'envelope'?: (WireEnvelope | null);
  'acknowledgement'?: (WireAcknowledgement | null);
  'refusal'?: (WireRefusal | null);
  'mesh'?: (WireMeshFrame | null);
}

export interface WirePlayResponseInput {
  'welcome'?: (WireWelcomeInput | null);
  'envelope'?: (WireEnvelopeInput | null);
  'acknowledgement'?: (WireAcknowledgementInput | null);
  'refusal'?: (WireRefusalInput | null);
  'mesh'?: (WireMeshFrameInput | null);
  'frame'?: "welcome"|"envelope"|"acknowledgement"|"refusal"|"mesh";
}

export interface WirePlayResponse {
  'welcome'?: (WireWelcome | null);
  'envelope'?: (WireEnvelope | null);
  'acknowledgement'?: (WireAcknowledgement | null);
  'refusal'?: (WireRefusal | null);
  'mesh'?: (WireMeshFrame | null);
}

export const Presence = {
  PRESENCE_UNSPECIFIED: 'PRESENCE_UNSPECIFIED',
  PRESENCE_HERE: 'PRESENCE_HERE',
  PRESENCE_AWAY: 'PRESENCE_AWAY',
  PRESENCE_LEFT: 'PRESENCE_LEFT',
} as const;

export type WirePresenceInput =
  | 'PRESENCE_UNSPECIFIED'
  | 0
  | 'PRESENCE_HERE'
  | 1
  | 'PRESENCE_AWAY'
  | 2
  | 'PRESENCE_LEFT'
  | 3

export type WirePresence = typeof Presence[keyof typeof Presence]

export interface WireRaceAllowInput {
  'misses'?: (number);
}

export interface WireRaceAllow {
  'misses': (number);
}

export interface WireRaceBounceInput {
  'reason'?: (WireBounceReasonInput);
}

export interface WireRaceBounce {
  'reason': (WireBounceReason);
}

export interface WireRaceFinishInput {
  'winner'?: (number);
  'reveal'?: (WireRevealInput | null);
}

export interface WireRaceFinish {
  'winner': (number);
  'reveal': (WireReveal | null);
}

export interface WireRaceFireInput {
  'round'?: (number);
  'cell'?: (number);
}

export interface WireRaceFire {
  'round': (number);
  'cell': (number);
}

export interface WireRaceGoInput {
}

export interface WireRaceGo {
}

export interface WireRaceLineInput {
  'from'?: (string);
  'text'?: (string);
  'whispered'?: (boolean);
}

export interface WireRaceLine {
  'from': (string);
  'text': (string);
  'whispered': (boolean);
}

export interface WireRaceMessageInput {
  'fire'?: (WireRaceFireInput | null);
  'start'?: (WireRaceStartInput | null);
  'allow'?: (WireRaceAllowInput | null);
  'say'?: (WireRaceSayInput | null);
  'leave'?: (WireLeaveInput | null);
  'roster'?: (WireRaceRosterInput | null);
  'round'?: (WireRaceRoundInput | null);
  'go'?: (WireRaceGoInput | null);
  'answer'?: (WireAnswerInput | null);
  'finish'?: (WireRaceFinishInput | null);
  'line'?: (WireRaceLineInput | null);
  'bounce'?: (WireRaceBounceInput | null);
  'sendAway'?: (WireRaceSendAwayInput | null);
  'message'?: "fire"|"start"|"allow"|"say"|"sendAway"|"leave"|"roster"|"round"|"go"|"answer"|"finish"|"line"|"bounce";
}

export interface WireRaceMessage {
  'fire'?: (WireRaceFire | null);
  'start'?: (WireRaceStart | null);
  'allow'?: (WireRaceAllow | null);
  'say'?: (WireRaceSay | null);
  'leave'?: (WireLeave | null);
  'roster'?: (WireRaceRoster | null);
  'round'?: (WireRaceRound | null);
  'go'?: (WireRaceGo | null);
  'answer'?: (WireAnswer | null);
  'finish'?: (WireRaceFinish | null);
  'line'?: (WireRaceLine | null);
  'bounce'?: (WireRaceBounce | null);
  'sendAway'?: (WireRaceSendAway | null);
}

export interface WireRaceRosterInput {
  'you'?: (number);
  'host'?: (number);
  'round'?: (number);
  'running'?: (boolean);
  'misses'?: (number);
  'reloadMs'?: (number);
  'racers'?: (WireStandingInput)[];
  'takesSendAway'?: (boolean);
}

export interface WireRaceRoster {
  'you': (number);
  'host': (number);
  'round': (number);
  'running': (boolean);
  'misses': (number);
  'reloadMs': (number);
  'racers': (WireStanding)[];
  'takesSendAway': (boolean);
}

export interface WireRaceRoundInput {
  'number'?: (number);
  'misses'?: (number);
  'countdownMs'?: (number);
  'commitment'?: (WireCommitInput | null);
}

export interface WireRaceRound {
  'number': (number);
  'misses': (number);
  'countdownMs': (number);
  'commitment': (WireCommit | null);
}

export interface WireRaceSayInput {
  'text'?: (string);
  'to'?: (number);
}

export interface WireRaceSay {
  'text': (string);
  'to': (number);
}

export interface WireRaceSendAwayInput {
  'id'?: (number);
}

export interface WireRaceSendAway {
  'id': (number);
}

export interface WireRaceStartInput {
  'round'?: (number);
}

export interface WireRaceStart {
  'round': (number);
}

export interface RefereeServiceDefinition {
  OpenRace: MethodDefinition<WireOpenRaceRequestInput, WireOpenRaceResponseInput, WireOpenRaceRequest, WireOpenRaceResponse>
}

export interface WireRefusalInput {
  'reason'?: (WireRefusalReasonInput);
  'version'?: (number);
  'detail'?: (string);
  'final'?: (boolean);
}

export interface WireRefusal {
  'reason': (WireRefusalReason);
  'version': (number);
  'detail': (string);
  'final': (boolean);
}

export const RefusalReason = {
  REFUSAL_REASON_UNSPECIFIED: 'REFUSAL_REASON_UNSPECIFIED',
  REFUSAL_REASON_VERSION: 'REFUSAL_REASON_VERSION',
  REFUSAL_REASON_FULL: 'REFUSAL_REASON_FULL',
  REFUSAL_REASON_UNKNOWN_SERIES: 'REFUSAL_REASON_UNKNOWN_SERIES',
  REFUSAL_REASON_RULES: 'REFUSAL_REASON_RULES',
  REFUSAL_REASON_SENT_AWAY: 'REFUSAL_REASON_SENT_AWAY',
  REFUSAL_REASON_MALFORMED: 'REFUSAL_REASON_MALFORMED',
  REFUSAL_REASON_TOO_LARGE: 'REFUSAL_REASON_TOO_LARGE',
  REFUSAL_REASON_TOO_FAST: 'REFUSAL_REASON_TOO_FAST',
  REFUSAL_REASON_LONG_NAME: 'REFUSAL_REASON_LONG_NAME',
  REFUSAL_REASON_NO_GREETING: 'REFUSAL_REASON_NO_GREETING',
  REFUSAL_REASON_BACKLOG: 'REFUSAL_REASON_BACKLOG',
  REFUSAL_REASON_OUT_OF_STEP: 'REFUSAL_REASON_OUT_OF_STEP',
  REFUSAL_REASON_STORAGE: 'REFUSAL_REASON_STORAGE',
  REFUSAL_REASON_SERVER_ONLY: 'REFUSAL_REASON_SERVER_ONLY',
} as const;

export type WireRefusalReasonInput =
  | 'REFUSAL_REASON_UNSPECIFIED'
  | 0
  | 'REFUSAL_REASON_VERSION'
  | 1
  | 'REFUSAL_REASON_FULL'
  | 2
  | 'REFUSAL_REASON_UNKNOWN_SERIES'
  | 3
  | 'REFUSAL_REASON_RULES'
  | 4
  | 'REFUSAL_REASON_SENT_AWAY'
  | 5
  | 'REFUSAL_REASON_MALFORMED'
  | 6
  | 'REFUSAL_REASON_TOO_LARGE'
  | 7
  | 'REFUSAL_REASON_TOO_FAST'
  | 8
  | 'REFUSAL_REASON_LONG_NAME'
  | 9
  | 'REFUSAL_REASON_NO_GREETING'
  | 10
  | 'REFUSAL_REASON_BACKLOG'
  | 11
  | 'REFUSAL_REASON_OUT_OF_STEP'
  | 12
  | 'REFUSAL_REASON_STORAGE'
  | 13
  | 'REFUSAL_REASON_SERVER_ONLY'
  | 14

export type WireRefusalReason = typeof RefusalReason[keyof typeof RefusalReason]

export const RelayReason = {
  RELAY_REASON_UNSPECIFIED: 'RELAY_REASON_UNSPECIFIED',
  RELAY_REASON_VERSION: 'RELAY_REASON_VERSION',
  RELAY_REASON_SERVER_FULL: 'RELAY_REASON_SERVER_FULL',
  RELAY_REASON_GAME_FULL: 'RELAY_REASON_GAME_FULL',
  RELAY_REASON_NO_SUCH_ROOM: 'RELAY_REASON_NO_SUCH_ROOM',
  RELAY_REASON_OFFENSIVE_NAME: 'RELAY_REASON_OFFENSIVE_NAME',
  RELAY_REASON_BAD_TICKET: 'RELAY_REASON_BAD_TICKET',
  RELAY_REASON_REPLACED: 'RELAY_REASON_REPLACED',
  RELAY_REASON_HOST_SILENT: 'RELAY_REASON_HOST_SILENT',
  RELAY_REASON_TOO_MANY_CONNECTIONS: 'RELAY_REASON_TOO_MANY_CONNECTIONS',
  RELAY_REASON_TOO_MANY_GUESSES: 'RELAY_REASON_TOO_MANY_GUESSES',
  RELAY_REASON_TOO_LARGE: 'RELAY_REASON_TOO_LARGE',
  RELAY_REASON_TOO_FAST: 'RELAY_REASON_TOO_FAST',
  RELAY_REASON_MALFORMED: 'RELAY_REASON_MALFORMED',
  RELAY_REASON_IDLE: 'RELAY_REASON_IDLE',
  RELAY_REASON_STOPPING: 'RELAY_REASON_STOPPING',
} as const;

export type WireRelayReasonInput =
  | 'RELAY_REASON_UNSPECIFIED'
  | 0
  | 'RELAY_REASON_VERSION'
  | 1
  | 'RELAY_REASON_SERVER_FULL'
  | 2
  | 'RELAY_REASON_GAME_FULL'
  | 3
  | 'RELAY_REASON_NO_SUCH_ROOM'
  | 4
  | 'RELAY_REASON_OFFENSIVE_NAME'
  | 5
  | 'RELAY_REASON_BAD_TICKET'
  | 6
  | 'RELAY_REASON_REPLACED'
  | 7
  | 'RELAY_REASON_HOST_SILENT'
  | 8
  | 'RELAY_REASON_TOO_MANY_CONNECTIONS'
  | 9
  | 'RELAY_REASON_TOO_MANY_GUESSES'
  | 10
  | 'RELAY_REASON_TOO_LARGE'
  | 11
  | 'RELAY_REASON_TOO_FAST'
  | 12
  | 'RELAY_REASON_MALFORMED'
  | 13
  | 'RELAY_REASON_IDLE'
  | 14
  | 'RELAY_REASON_STOPPING'
  | 15

export type WireRelayReason = typeof RelayReason[keyof typeof RelayReason]

export interface WireRelayRefusalInput {
  'reason'?: (WireRelayReasonInput);
  'version'?: (number);
  'detail'?: (string);
  'final'?: (boolean);
}

export interface WireRelayRefusal {
  'reason': (WireRelayReason);
  'version': (number);
  'detail': (string);
  'final': (boolean);
}

export interface RelayServiceDefinition {
  HoldRoom: MethodDefinition<WireHoldRoomRequestInput, WireHoldRoomResponseInput, WireHoldRoomRequest, WireHoldRoomResponse>
  ListRooms: MethodDefinition<WireListRoomsRequestInput, WireListRoomsResponseInput, WireListRoomsRequest, WireListRoomsResponse>
  Tunnel: MethodDefinition<WireTunnelRequestInput, WireTunnelResponseInput, WireTunnelRequest, WireTunnelResponse>
}

export interface WireRelayVersionsInput {
  'newest'?: (number);
  'oldest'?: (number);
}

export interface WireRelayVersions {
  'newest': (number);
  'oldest': (number);
}

export interface WireRematchInput {
}

export interface WireRematch {
}

export interface WireResignInput {
  'early'?: (boolean);
}

export interface WireResign {
  'early': (boolean);
}

export interface WireRevealInput {
  'cellSalts'?: (Buffer | Uint8Array | string)[];
  'ships'?: (WireShipOpeningInput)[];
}

export interface WireReveal {
  'cellSalts': (Buffer)[];
  'ships': (WireShipOpening)[];
}

export interface WireRoomOpenedInput {
  'code'?: (string);
  'ticket'?: (Buffer | Uint8Array | string);
  'web'?: (WireWebAddressInput | null);
}

export interface WireRoomOpened {
  'code': (string);
  'ticket': (Buffer);
  'web': (WireWebAddress | null);
}

export interface WireRoomStateInput {
  'listing'?: (WireListingInput | null);
  'pass'?: (Buffer | Uint8Array | string);
}

export interface WireRoomState {
  'listing': (WireListing | null);
  'pass': (Buffer);
}

export interface WireRoundMessageInput {
  'melee'?: (Buffer | Uint8Array | string);
  'author'?: (number);
  'round'?: (number);
  'players'?: (number)[];
  'seen'?: (Buffer | Uint8Array | string)[];
  'signature'?: (Buffer | Uint8Array | string);
  'fleet'?: (WireCommitInput | null);
  'pick'?: (WireMeleePickInput | null);
  'open'?: (WireMeleeOpenInput | null);
  'answers'?: (WireMeleeAnswersInput | null);
  'pass'?: (WireMeleePassInput | null);
  'reveal'?: (WireRevealInput | null);
  'done'?: (WireMeleeDoneInput | null);
  'vote'?: (WireMeleeVoteInput | null);
  'quit'?: (WireMeleeQuitInput | null);
  'body'?: "fleet"|"pick"|"open"|"answers"|"pass"|"reveal"|"done"|"vote"|"quit";
}

export interface WireRoundMessage {
  'melee': (Buffer);
  'author': (number);
  'round': (number);
  'players': (number)[];
  'seen': (Buffer)[];
  'signature': (Buffer);
  'fleet'?: (WireCommit | null);
  'pick'?: (WireMeleePick | null);
  'open'?: (WireMeleeOpen | null);
  'answers'?: (WireMeleeAnswers | null);
  'pass'?: (WireMeleePass | null);
  'reveal'?: (WireReveal | null);
  'done'?: (WireMeleeDone | null);
  'vote'?: (WireMeleeVote | null);
  'quit'?: (WireMeleeQuit | null);
}

export interface WireSealedLineInput {
  'to'?: (Buffer | Uint8Array | string);
  'box'?: (Buffer | Uint8Array | string);
}

export interface WireSealedLine {
  'to': (Buffer);
  'box': (Buffer);
}

export interface WireShipOpeningInput {
  'cell'?: (number);
  'orientation'?: (WireOrientationInput);
  'salt'?: (Buffer | Uint8Array | string);
}

export interface WireShipOpening {
  'cell': (number);
  'orientation': (WireOrientation);
  'salt': (Buffer);
}

export interface WireShotInput {
  'cell'?: (number);
}

export interface WireShot {
  'cell': (number);
}

export const ShotResult = {
  SHOT_RESULT_UNSPECIFIED: 'SHOT_RESULT_UNSPECIFIED',
  SHOT_RESULT_MISS: 'SHOT_RESULT_MISS',
  SHOT_RESULT_HIT: 'SHOT_RESULT_HIT',
  SHOT_RESULT_SUNK: 'SHOT_RESULT_SUNK',
} as const;

export type WireShotResultInput =
  | 'SHOT_RESULT_UNSPECIFIED'
  | 0
  | 'SHOT_RESULT_MISS'
  | 1
  | 'SHOT_RESULT_HIT'
  | 2
  | 'SHOT_RESULT_SUNK'
  | 3

export type WireShotResult = typeof ShotResult[keyof typeof ShotResult]

export interface WireStandingInput {
  'id'?: (number);
  'name'?: (string);
  'presence'?: (WirePresenceInput);
  'part'?: (WirePartInput);
  'shots'?: (number);
  'hits'?: (number);
  'sunk'?: (number);
  'missesLeft'?: (number);
  'total'?: (number);
  'wins'?: (number);
  '_wins'?: "wins";
}

export interface WireStanding {
  'id': (number);
  'name': (string);
  'presence': (WirePresence);
  'part': (WirePart);
  'shots': (number);
  'hits': (number);
  'sunk': (number);
  'missesLeft': (number);
  'total': (number);
  'wins'?: (number);
}

export interface WireTunnelRequestInput {
  'enter'?: (WireEnterInput | null);
  'admit'?: (WireAdmitInput | null);
  'data'?: (Buffer | Uint8Array | string);
  'frame'?: "enter"|"admit"|"data";
}

export interface WireTunnelRequest {
  'enter'?: (WireEnter | null);
  'admit'?: (WireAdmit | null);
  'data'?: (Buffer);
}

export interface WireTunnelResponseInput {
  'paired'?: (WirePairedInput | null);
  'data'?: (Buffer | Uint8Array | string);
  'refusal'?: (WireRelayRefusalInput | null);
  'frame'?: "paired"|"data"|"refusal";
}

export interface WireTunnelResponse {
  'paired'?: (WirePaired | null);
  'data'?: (Buffer);
  'refusal'?: (WireRelayRefusal | null);
}

export interface WireWebAddressInput {
  'url'?: (string);
  'port'?: (number);
}

export interface WireWebAddress {
  'url': (string);
  'port': (number);
}

export interface WireWelcomeInput {
  'version'?: (number);
  'name'?: (string);
  'nonce'?: (Buffer | Uint8Array | string);
  'rules'?: (string);
  'received'?: (number);
  'member'?: (WireMemberProofInput | null);
}

export interface WireWelcome {
  'version': (number);
  'name': (string);
  'nonce': (Buffer);
  'rules': (string);
  'received': (number);
  'member': (WireMemberProof | null);
}
