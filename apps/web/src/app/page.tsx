export { Home as default } from '@/accounts/home';
