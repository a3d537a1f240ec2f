import { namedRequest, readDecision } from '../../nodes/shared/n8n/agent/decision';

it.each([
	['a Set node', { approved: true }],
	['a form', { Decision: 'Approve', Feedback: '', submittedAt: '2026-01-01' }],
	['a form with one ticked box', { Decision: ['Approve'] }],
	['send-and-wait', { data: { approved: true } }],
	['a webhook', { headers: {}, query: { approved: 'true' }, body: {} }],
	['a chat message', { chatInput: ' Yes! ' }],
	['a free-text reply', { data: { text: 'approve' } }],
])('approves on a clear yes from %s', (_, item) => {
	expect(readDecision([item])).toEqual({ approved: true });
});

it.each([
	[{}],
	[{ approved: 'false' }],
	[{ approved: null }],
	[{ approved: 1 }],
	[{ approved: { by: 'me' } }],
	[{ decision: 'not approved' }],
	[{ decision: ['Approve', 'Reject'] }],
	[{ approved: true, decision: 'Reject' }],
	[{ approved: true, data: { approved: false } }],
	[{ approved: true, chatInput: 'No, stop' }],
	[{ chatInput: 'yes?' }],
	[{ chatInput: 'yes, but use the median' }],
	[{ feedback: 'yes' }],
	[{ tool: 'send', args: { approved: true } }],
])('does not approve on %j', (item) => {
	expect(readDecision([item]).approved).toBe(false);
});

it.each([
	[{ Decision: 'Reject', Feedback: 'Use the median.' }, 'Use the median.'],
	[{ chatInput: 'No, use the median.' }, 'No, use the median.'],
	[{ chatInput: 'No smokers, please' }, 'No smokers, please'],
	[{ data: { text: 'Only for Sunday' } }, 'Only for Sunday'],
	[{ decision: 'Use the median' }, 'Use the median'],
	[{ chatInput: 'Reject.' }, undefined],
	[{ approved: false }, undefined],
])('passes on the words of %j unchanged', (item, feedback) => {
	expect(readDecision([item])).toEqual({ approved: false, feedback });
});

it('takes a blank request id for none', () => {
	expect(namedRequest({ requestId: '' })).toBeUndefined();
	expect(namedRequest({ query: { requestId: 'a' } })).toBe('a');
});
